import Swords from '@lucide/svelte/icons/swords';
import type { Screen } from '../app/screens.ts';

export default {
  title: 'Battle',
  icon: Swords,
  order: 1,
  load: () => import('./BattleScreen.svelte'),
} satisfies Screen;
