import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
import type { LabScreen } from '../labs.ts';
import Controls from './Controls.svelte';
import Picture from './Picture.svelte';

export default {
  title: 'Grid',
  tagline: 'Points nobody put in',
  icon: Grid3x3,
  order: 2,
  faults: ['stale-tail', 'short-key'],
  size: { label: 'Points', min: 0, max: 2 ** 20 },
  columns: ['x', 'y'],
  Controls,
  Picture,
} satisfies LabScreen;
