import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';
import { labCalls, type LabResult } from '../../protocol/labs.ts';
import { api } from '../connection/connection.svelte.ts';

/** The lab's options for the engine. Changing one runs the lab again. Declare the prop `$bindable()` to change them. */
export type LabOptions = Record<string, unknown>;

export interface PictureProps<View, Shared = unknown> {
  result: LabResult<View, Shared>;
  /** The fault that the buggy side of `result` ran. */
  fault: string;
  options: LabOptions;
}

/** The default export of every `labs/<stage>/lab.ts`. */
export interface LabScreen {
  title: string;
  /** The symptom, in a few words. */
  tagline: string;
  icon: LucideIcon;
  order: number;
  /** Where it has several faults, the order in which to meet them. */
  faults?: string[];
  /** The range of the size control. */
  size: { label: string; min: number; max: number };
  /** Makes the lab take a CSV file: a label for each column that it reads. */
  columns?: string[];
  /** Fields for the toolbar. `uploaded` says whether the lab is running on the user's file. */
  Controls?: Component<{ options: LabOptions; uploaded: boolean }, object, 'options'>;
  /** HTML and canvases, which is what the PNG export paints. */
  Picture: Component<PictureProps<never, never>>;
}

const found = import.meta.glob<LabScreen>('./*/lab.ts', { import: 'default', eager: true });

export const LABS = Object.entries(found)
  .map(([path, lab]) => ({ ...lab, id: path.split('/')[1] }))
  .sort((a, b) => a.order - b.order);
export type Lab = (typeof LABS)[number];

export const labApi = api(labCalls);
