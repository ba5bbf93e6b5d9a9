import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { FaultInfo } from '../../protocol/catalogue.ts';
import type { KernelFile } from '../../protocol/kernels.ts';
import { Disconnected } from '../connection/connection.svelte.ts';
import { engine } from '../connection/engine.svelte.ts';
import { session, sessionApi } from '../session/session.svelte.ts';

/** The faults that replace a file, each with its text of it. */
export const faultsOf = (file: string): { fault: FaultInfo; buggy: string }[] =>
  (engine.catalogue?.faults ?? []).flatMap((fault) =>
    fault.diffs.filter((diff) => diff.file === file).map(({ buggy }) => ({ fault, buggy })),
  );

/** What the battle runs for this file. */
export function running({ file, corrected }: KernelFile) {
  const edit = engine.setup?.edits[file];
  if (edit !== undefined) return { text: edit, label: 'Edited', tone: 'warn' } as const;
  const active = faultsOf(file).find(({ fault }) => engine.setup?.faults.includes(fault.id));
  if (active) return { text: active.buggy, label: 'Buggy', tone: 'wrong' } as const;
  return { text: corrected, label: 'Corrected', tone: 'right' } as const;
}

/** Typed text that the engine has not yet confirmed. It is newer than any draft that the engine sends. */
const typed = new SvelteMap<string, string>();
const sending = new SvelteSet<string>();

export const textOf = (kernel: KernelFile) =>
  typed.get(kernel.file) ?? session.drafts?.[kernel.file] ?? running(kernel).text;

export const isUnsaved = (kernel: KernelFile) => textOf(kernel) !== running(kernel).text;

/** Hands the text to the engine to keep, one request at a time, and again if the engine restarts meanwhile. */
export async function setText(kernel: KernelFile, text: string): Promise<void> {
  const { file } = kernel;
  typed.set(file, text);
  if (sending.has(file)) return;
  sending.add(file);
  try {
    while (typed.has(file)) {
      const sent = typed.get(file)!;
      try {
        await sessionApi.setDraft({ file, text: sent === running(kernel).text ? null : sent });
        if (typed.get(file) === sent) typed.delete(file);
      } catch (error) {
        if (!(error instanceof Disconnected)) throw error;
      }
    }
  } finally {
    sending.delete(file);
  }
}
