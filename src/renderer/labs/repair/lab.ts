import RadioTower from '@lucide/svelte/icons/radio-tower';
import { REPAIR_LAB } from '../../../protocol/repair-lab.ts';
import type { LabScreen } from '../labs.ts';
import Picture from './Picture.svelte';

export default {
  title: 'Repair',
  tagline: 'Right up to 8,192 blocks',
  icon: RadioTower,
  order: 5,
  size: { label: 'Blocks', min: 1, max: REPAIR_LAB.shownBlocks },
  Picture,
} satisfies LabScreen;
