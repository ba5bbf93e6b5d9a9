import Binary from '@lucide/svelte/icons/binary';
import type { LabScreen } from '../labs.ts';
import Picture from './Picture.svelte';

export default {
  title: 'Convert',
  tagline: '2^32 becomes 0',
  icon: Binary,
  order: 4,
  faults: ['wrapping-cast', 'off-by-compare', 'never-written'],
  size: { label: 'Values', min: 0, max: 2 ** 22 },
  columns: ['Column'],
  Picture,
} satisfies LabScreen;
