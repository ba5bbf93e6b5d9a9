import { z } from 'zod';
import type { CheckResult } from './case.ts';
import { call } from './rpc.ts';
import { pageShape, rowSchema, type TableInfo, type TablePage } from './table.ts';

export type Role = 'output' | 'past the end' | 'input';

export type SizesTried = Record<'right' | 'wrong', number[]>;

/** One finished check, with the buffers of its smallest failure, or of a modest size if there was none. */
export interface Checked {
  /** Names these tables in a request. */
  run: number;
  result: CheckResult;
  tried: SizesTried;
  size: number;
  tables: (TableInfo & { role: Role })[];
}

export interface CaseState {
  /** File names, without their folders. */
  name: string;
  kernel: string | null;
  progress: { size: number; done: number } | null;
  /** The last check to end. It stays while the next one runs. */
  outcome: Checked | { error: string } | null;
}

export interface CheckEvents {
  /** Comes first, then after every change. Null when no case is open. */
  caseState(state: CaseState | null): void;
  /** `justNow` is false when the case was open before this page connected. */
  caseOpened(opening: { justNow: boolean }): void;
}

const table = { run: z.int().min(0), table: z.int().min(0) };

/** None of these names a file: a case is opened only from the command line or the native dialog. */
export const checkCalls = {
  checkAgain: call()(z.void()),
  casePage: call<TablePage>()(z.strictObject({ ...table, ...pageShape })),
  caseDifference: call<number | null>()(z.strictObject({ ...table, from: rowSchema })),
  /** Gives an address to download from, once. */
  exportCaseTable: call<string>()(z.strictObject(table)),
};
