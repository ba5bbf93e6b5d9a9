import { z } from 'zod';
import type { Finding } from './finding.ts';
import { call } from './rpc.ts';

export interface KernelCheck {
  name: string;
  /** What it ran on. */
  input: string;
  ok: boolean;
  finding?: Finding;
  /** The finding in words, or why the kernel could not run. */
  problem?: string;
}

/** Something that WGSL leaves to the GPU, as this one does it. */
export interface Quirk {
  name: string;
  measured: string;
  /** Why it matters. */
  advice: string;
}

export interface DoctorReport {
  ok: boolean;
  system: { misfire: string; node: string; platform: string };
  adapter: { name: string; software: boolean; vendor: string; architecture: string; driver: string };
  features: string[];
  limits: Record<string, number>;
  kernels: KernelCheck[];
  quirks: Quirk[];
  /** All of the above as text, to paste into a bug report. It holds no paths or user names. */
  report: string;
}

export const doctorCalls = { doctor: call<DoctorReport>()(z.void()) };
