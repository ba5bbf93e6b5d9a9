import Dices from '@lucide/svelte/icons/dices';
import type { LabScreen } from '../labs.ts';
import Picture from './Picture.svelte';

export default {
  title: 'Spawn',
  tagline: 'Ships on a line',
  icon: Dices,
  order: 1,
  size: { label: 'Ships', min: 0, max: 2 ** 20 },
  Picture,
} satisfies LabScreen;
