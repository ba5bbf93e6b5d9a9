import type { LucideIcon } from '@lucide/svelte';
import { Registry } from './registry.svelte.ts';

export interface Command {
  /** The native menu runs commands by id. */
  id: string;
  title: string;
  icon?: LucideIcon;
  /** Such as `Space`, `Shift+ArrowLeft`, `Mod+S` or `?`. Mod is Command on a Mac, else Ctrl. */
  keys?: string[];
  run(): unknown;
}

const groups = new Registry<{ title: string; commands: Command[] }>();

/** Binds the commands' keys and lists them in the shortcut sheet while the calling component is mounted. */
export const useCommands = (title: string, commands: Command[]) => groups.use({ title, commands });

export const commandGroups = () => groups.entries;

const find = (matches: (command: Command) => unknown) =>
  groups.entries.flatMap((group) => group.commands).find(matches);

export const runCommand = (id: string) => find((command) => command.id === id)?.run();

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  // A symbol such as ? already says whether Shift was down.
  const shifted = shiftKey && /^[A-Z]/.test(name);
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+');
}

// A button keeps the focus after a click, but whoever then presses Space means to play or pause.
let clicked: Element | null = null;
addEventListener('pointerup', () => (clicked = document.activeElement));
addEventListener('focusout', () => (clicked = null));

function belongsToControl(chord: string, target: Element): boolean {
  if (target.closest('dialog, [role=menu]')) return true;
  if (target.closest('textarea, select, [contenteditable], input:not([type=range], [type=checkbox])'))
    return !chord.startsWith('Mod+') || /Arrow|Home|End/.test(chord);
  if (chord === 'Enter') return target.matches('button, a, summary');
  if (chord === 'Space') return target !== clicked && target.matches('button, summary, [type=checkbox]');
  return /Arrow|Home|End|Page/.test(chord) && target.matches('[type=range]');
}

export function handleKey(event: KeyboardEvent): void {
  const chord = chordOf(event);
  if (event.defaultPrevented || belongsToControl(chord, event.target as Element)) return;
  const command = find(({ keys }) => keys?.includes(chord));
  if (!command) return;
  event.preventDefault();
  command.run();
}

const KEY_CAPS: Record<string, string> = {
  Mod: navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

export const keyCaps = (chord: string) => chord.split(/\+(?=.)/).map((key) => KEY_CAPS[key] ?? key);
