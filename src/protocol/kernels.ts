import { z } from 'zod';
import type { Difference } from './compare.ts';
import type { Finding } from './finding.ts';
import { LIMITS } from './limits.ts';
import { call } from './rpc.ts';
import type { Scenario } from './setup.ts';

export interface KernelFile {
  /** Such as `grid/sort-key.wgsl`. */
  file: string;
  corrected: string;
}

/** Why an edit does not compile. It may lie in another file, such as one that calls a renamed function. */
export interface KernelProblem {
  file: string;
  line: number;
  column: number;
  length: number;
  message: string;
}

/** One input on which the edited kernels must give what the corrected ones do. */
export interface Trial {
  title: string;
  detail: string;
  /** Of a trial that is a battle. */
  scenario?: Scenario;
  state: 'waiting' | 'running' | 'passed' | 'failed';
  done: number;
  finding?: Finding | Difference;
}

/** With problems, nothing was swapped in. Otherwise the edit runs, whether or not it passed. */
export interface KernelCheck {
  problems: KernelProblem[];
  /** They stop at the first that fails. */
  trials: Trial[];
}

export interface KernelEvents {
  kernelTrials(progress: { file: string; trials: Trial[] }): void;
}

const edit = z.strictObject({ file: z.string().max(128), text: z.string().max(LIMITS.wgslBytes) });

export const kernelCalls = {
  /** The WGSL that the battle's stages run on this adapter, and any other file with an edit or a draft. */
  kernelFiles: call<KernelFile[]>()(z.void()),
  /** Runs nothing. */
  compileKernel: call<KernelProblem[]>()(edit),
  /** Checks the text together with the other edits, and swaps it in. Null when cancelled, which changes nothing. */
  saveKernel: call<KernelCheck | null>()(edit),
  cancelSave: call()(z.void()),
};
