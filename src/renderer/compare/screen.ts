import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
import type { Screen } from '../app/screens.ts';

export default {
  title: 'Compare',
  icon: GitCompareArrows,
  order: 2,
  load: () => import('./CompareScreen.svelte'),
} satisfies Screen;
