import { untrack } from 'svelte';
import { Disconnected } from '../connection/connection.svelte.ts';
import type { Tone } from './tones.ts';

const MOST_SHOWN = 3;
let nextId = 0;

export const toasts = $state<{ id: number; message: string; tone: Tone }[]>([]);

export function dismiss(id: number): void {
  const index = toasts.findIndex((shown) => shown.id === id);
  if (index >= 0) toasts.splice(index, 1);
}

export function toast(message: string, tone: Tone = 'info'): void {
  const id = nextId++;
  untrack(() => {
    const others = toasts.filter((shown) => shown.message !== message).slice(1 - MOST_SHOWN);
    toasts.splice(0, toasts.length, ...others, { id, message, tone });
  });
  setTimeout(dismiss, tone === 'wrong' || tone === 'warn' ? 15_000 : 5000, id);
}

/** Shows a failure. Rejections that nothing handles come here too, so a click handler needs no catch. */
export function report(error: unknown): void {
  if (!(error instanceof Disconnected))
    toast(error instanceof Error ? error.message : String(error), 'wrong');
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  report(event.reason);
});
