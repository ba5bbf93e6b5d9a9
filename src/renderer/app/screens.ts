import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';

/** The default export of every `renderer/<feature>/screen.ts`. Its address is `#/<feature>`. */
export interface Screen {
  title: string;
  icon: LucideIcon;
  order: number;
  /** Listed in the Help menu instead of the navigation bar. */
  inHelp?: boolean;
  /** For a screen that does not show the battle, and wants the GPU to itself. */
  pausesBattle?: boolean;
  load(): Promise<{ default: Component }>;
}

const found = import.meta.glob<Screen>('../*/screen.ts', { import: 'default', eager: true });

export const SCREENS = Object.entries(found)
  .map(([path, screen]) => ({ ...screen, id: path.split('/')[1] }))
  .sort((a, b) => a.order - b.order);
