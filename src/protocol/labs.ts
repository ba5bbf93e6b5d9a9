import { z } from 'zod';
import type { FaultInfo } from './catalogue.ts';
import type { Finding } from './finding.ts';
import { counted, type TableSummary } from './import.ts';
import { call } from './rpc.ts';
import { pageShape, rowSchema, type TableInfo, type TablePage } from './table.ts';

export const SIDES = ['buggy', 'corrected'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Record<Side, T>;

export interface LabSide<View = unknown> {
  /** The first difference from the reference. */
  finding?: Finding;
  /** What came out, in one sentence. */
  summary: string;
  view: View;
}

/** A buffer after one pass. */
export interface StepBuffer {
  table: TableInfo;
  /** Set when the buffer was too large to keep whole. */
  truncated: boolean;
  /** Whether this pass changed it, on either side. If not, it is an input. */
  written: boolean;
  /** Elements in which the two sides differ, and the first of them. */
  differing: number;
  firstDiffering: number;
  /** How many elements the overview stands for: a tail that repeats one word is left out. */
  span: number;
  /** Evenly spaced elements as levels from 1 to 255, on one scale for both sides. Zero stays 0. */
  overview: BySide<Uint8Array>;
  /** 1 where any element that a level stands for differs. */
  marks: Uint8Array;
  /** Its value, if it has just one. */
  text: BySide<string> | null;
}

export interface LabStep {
  label: string;
  entry: string;
  /** The comment above the entry point, or else at the top of its file. */
  comment: string;
  buffers: StepBuffer[];
}

export interface LabResult<View = unknown, Shared = unknown> extends BySide<LabSide<View>> {
  size: number;
  /** What the two pictures have in common. */
  shared: Shared;
  /** How the input was made, or how exactly it was treated. */
  notes: string[];
  steps: LabStep[];
  /** The files that differed between the two runs. */
  diffs: FaultInfo['diffs'];
}

/** The reply to an upload. The columns are listed even when a later row is refused, so that others can be chosen. */
export interface LabUpload {
  names: string[];
  chosen: number[];
  summary?: TableSummary;
  problem?: string;
}

const name = z.string().max(64);
const side = z.enum(SIDES);
const stepBuffer = { step: z.int().min(0), buffer: z.int().min(0) };

export const labCalls = {
  /** Runs one input through the buggy and the corrected kernels. The calls below it ask about the last run. */
  runLab: call<LabResult>()(
    z.strictObject({
      lab: name,
      fault: name,
      size: z.int().optional(),
      /** Checked by the lab. */
      options: z.record(name, z.unknown()),
      /** Uses the last upload in place of the report's input. */
      uploaded: z.boolean(),
    }),
  ),
  labDetail: call<BySide<unknown>>()(rowSchema),
  labPage: call<TablePage>()(z.strictObject({ ...stepBuffer, ...pageShape })),
  labNextDifference: call<number | null>()(z.strictObject({ ...stepBuffer, from: rowSchema })),
  /** These two give an address to download CSV from, once. */
  exportLabBuffer: call<string>()(z.strictObject(stepBuffer)),
  exportLab: call<string>()(side),
  /** Gives an address to PUT a CSV file to, once. The reply is a `LabUpload`. Columns count from 0. */
  uploadToLab: call<string>()(
    z.strictObject({
      lab: name,
      columns: z.array(z.int().min(0)).max(2),
      decimal: z.enum(['point', 'comma']).optional(),
    }),
  ),
};

export function verdictOf(finding: Finding | undefined): string {
  if (!finding) return 'Right: every element equals the reference.';
  const { buffer, index, field, actual, expected, wrong } = finding;
  const place = `${buffer}[${index}]${field ? (/^\w+$/.test(field) ? `.${field}` : `, ${field},`) : ''}`;
  return `Wrong: ${place} is ${actual}, not ${expected}. ${counted(wrong, 'element')} ${wrong > 1 ? 'differ' : 'differs'} from the reference.`;
}
