import { EventEmitter } from 'node:events';
import { watch, type FSWatcher } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Gpu } from '../../../../kernels/base/device.ts';
import { InputError } from '../../../../kernels/base/errors.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import type { CaseState, Checked } from '../../../protocol/check.ts';
import { describeTable, type Table } from '../checker/table.ts';
import type { Snapshot } from './failure.ts';
import { runCase } from './run-case.ts';

/** An editor's save is often several writes. */
const SETTLE_MILLISECONDS = 80;
const MODULE = /\.[cm]?js$/;

/** The open case. It is checked again whenever its kernel, or a module in its folder, is saved. */
class CaseWatcher extends EventEmitter<{ changed: []; opened: [] }> {
  state: CaseState | null = null;
  #open?: { gpu: Gpu; path: string };
  #shown?: { run: number; space: Workspace; tables: Table[] };
  readonly #watchers = new Map<'case' | 'kernel', FSWatcher>();
  #running?: AbortController;
  #settling?: NodeJS.Timeout;

  /** A case that has just `stalled` the engine waits for a change, or it would do so again. */
  open(gpu: Gpu, path: string, stalled: boolean): void {
    this.#open = { gpu, path };
    this.state = { name: basename(path), kernel: null, progress: null, outcome: null };
    // A folder is watched, not a file, since editors save by replacing the file.
    this.#watch(
      'case',
      dirname(path),
      (file) => MODULE.test(file) || (!this.state!.kernel && file.endsWith('.wgsl')),
    );
    this.emit('opened');
    if (stalled)
      this.#update({
        outcome: { error: 'The engine stopped while this case was open. Save a change, or check again.' },
      });
    else void this.check();
  }

  async check(): Promise<void> {
    if (!this.#open) return;
    const { gpu, path } = this.#open;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.#update({ progress: { size: 0, done: 0 } });
    let outcome: CaseState['outcome'];
    try {
      const { result, tried, snapshot } = await runCase(path, {
        signal,
        withSnapshot: true,
        onOpen: ({ kernel }) => {
          if (signal.aborted) return;
          this.#watch('kernel', dirname(kernel), (file) => file === basename(kernel));
          this.#update({ kernel: basename(kernel) });
        },
        onProgress: ({ size, done }) => signal.aborted || this.#update({ progress: { size, done } }),
      });
      signal.throwIfAborted();
      outcome = { result, tried, ...this.#show(gpu, snapshot!) };
    } catch (error) {
      outcome = { error: (error as Error).message };
    }
    if (!signal.aborted) this.#update({ progress: null, outcome });
  }

  table(run: number, index: number): Table {
    const table = this.#shown?.run === run ? this.#shown.tables[index] : undefined;
    if (!table) throw new InputError('That buffer is from an earlier check.');
    return table;
  }

  #show(gpu: Gpu, { size, buffers, tables: parts }: Snapshot): Omit<Checked, 'result' | 'tried'> {
    this.#shown?.space.destroy();
    const space = new Workspace(gpu);
    const uploaded = buffers.map((bytes) => space.upload('case', bytes));
    const tables = parts.map(({ actual, expected, ...part }) => ({
      ...part,
      actual: uploaded[actual],
      expected: expected === undefined ? undefined : uploaded[expected],
    }));
    const run = (this.#shown?.run ?? 0) + 1;
    this.#shown = { run, space, tables };
    return { run, size, tables: tables.map((table) => ({ ...describeTable(table), role: table.role })) };
  }

  #watch(role: 'case' | 'kernel', folder: string, matters: (file: string) => boolean): void {
    this.#watchers.get(role)?.close();
    try {
      const watcher = watch(folder, (_, file) => {
        if (file && !matters(file)) return;
        clearTimeout(this.#settling);
        this.#settling = setTimeout(() => this.check(), SETTLE_MILLISECONDS);
      });
      this.#watchers.set(
        role,
        watcher.on('error', () => this.check()),
      );
    } catch {
      // The check itself reports a folder that is missing.
    }
  }

  #update(change: Partial<CaseState>): void {
    this.state = { ...this.state!, ...change };
    this.emit('changed');
  }
}

export const caseWatcher = new CaseWatcher().setMaxListeners(0);
