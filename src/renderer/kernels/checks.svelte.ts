import { SvelteMap } from 'svelte/reactivity';
import { kernelCalls, type KernelCheck, type KernelEvents, type KernelFile } from '../../protocol/kernels.ts';
import { playback } from '../battle/timeline/playback.svelte.ts';
import { api, Disconnected } from '../connection/connection.svelte.ts';
import { engine } from '../connection/engine.svelte.ts';
import { listen } from '../connection/events.ts';
import { sessionApi } from '../session/session.svelte.ts';
import { faultsOf, setText, textOf } from './texts.svelte.ts';

export const kernelApi = api(kernelCalls);

export interface Check extends KernelCheck {
  /** What was saved. */
  text: string;
  /** `stopped` when the engine restarted before it answered. */
  state: 'running' | 'done' | 'stopped';
}

/** Each file's latest check. They outlast the screen, as a save does. */
export const checks = new SvelteMap<string, Check>();

listen<KernelEvents>({
  kernelTrials({ file, trials }) {
    const check = checks.get(file);
    if (check?.state === 'running') checks.set(file, { ...check, trials });
  },
});

/** By file, so that the answer to a save that a later one has replaced is ignored. */
const latestSaves: Record<string, symbol> = {};

export async function save(kernel: KernelFile): Promise<void> {
  const { file } = kernel;
  const blank = { text: textOf(kernel), problems: [], trials: [] };
  const id = (latestSaves[file] = Symbol());
  const settle = (check?: Check) =>
    latestSaves[file] === id && (check ? checks.set(file, check) : checks.delete(file));
  settle({ ...blank, state: 'running' });
  try {
    // The text must be safe before it runs, since it may take the engine down.
    await sessionApi.setDraft({ file, text: blank.text });
    const check = await kernelApi.saveKernel({ file, text: blank.text });
    settle(check ? { ...blank, ...check, state: 'done' } : undefined);
    await setText(kernel, textOf(kernel));
  } catch (error) {
    settle(error instanceof Disconnected ? { ...blank, state: 'stopped' } : undefined);
    throw error;
  }
}

/** Runs the corrected file again: no edit, no draft, and no fault in its place. */
export async function revert(kernel: KernelFile): Promise<void> {
  const { file, corrected } = kernel;
  if (checks.get(file)?.state === 'running') await kernelApi.cancelSave();
  checks.delete(file);
  await setText(kernel, corrected);
  const { faults, edits } = engine.setup!;
  await playback.configure({
    faults: faults.filter((id) => !faultsOf(file).some(({ fault }) => fault.id === id)),
    edits: Object.fromEntries(Object.entries(edits).filter(([edited]) => edited !== file)),
  });
  await setText(kernel, textOf(kernel));
}
