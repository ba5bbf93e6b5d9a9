import type { z } from 'zod';
import type { Gpu } from '../../../../kernels/base/device.ts';
import type { Workspace } from '../../../../kernels/base/workspace.ts';
import type { Finding } from '../../../protocol/finding.ts';

/** What one set of kernels made of the input. Its functions are called after the workspace is gone. */
export interface Outcome<View = unknown> {
  finding: Finding | undefined;
  /** What came out, in one sentence. */
  summary: string;
  /** The main figures, which `--json` reports beside `ok`. */
  figures: object;
  csv(): Iterable<string>;
  /** For the screen. Its size must not grow with the input's. */
  view(): View;
  /** More about the element that the user points at. */
  detail?(index: number): unknown;
}

export interface Experiment<View = unknown> {
  /** How the input was made, or how exactly it is treated. */
  notes: string[];
  /** The workspace holds the buggy or the corrected WGSL. The screen steps through whatever is run in it. */
  run(space: Workspace): Promise<Outcome<View>>;
  /** For the screen: what the two pictures have in common. */
  shared?(gpu: Gpu): unknown;
}

export interface LabInput<Options> {
  /** The fault that the input should suit. The screen runs that input through both sets of kernels. */
  fault: string | undefined;
  size: number;
  options: Options;
  /** The user's own data, in place of the report's input. */
  columns: Float64Array[] | undefined;
}

export interface Lab<Options = unknown, View = unknown> {
  /** A strict object. The command line passes its options by their long names. */
  options: z.ZodType<Options>;
  size: { min: number; max: number; usual: number };
  /** Makes the lab take a CSV file: the option that chooses each column, and the names that it usually has. */
  columns?: Record<string, string[]>;
  prepare(input: LabInput<Options>): Experiment<View>;
}

/** The default export of every `labs/<stage>/lab.ts`. */
export const defineLab = <Options, View>(lab: Lab<Options, View>) => lab;
