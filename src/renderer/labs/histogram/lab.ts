import ChartColumn from '@lucide/svelte/icons/chart-column';
import type { LabScreen } from '../labs.ts';
import Controls from './Controls.svelte';
import Picture from './Picture.svelte';

export default {
  title: 'Histogram',
  tagline: 'Bin 0 holds 256',
  icon: ChartColumn,
  order: 3,
  size: { label: 'Values', min: 0, max: 2 ** 22 },
  columns: ['Column'],
  Controls,
  Picture,
} satisfies LabScreen;
