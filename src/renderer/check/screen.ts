import FileCheck from '@lucide/svelte/icons/file-check';
import type { Screen } from '../app/screens.ts';
import { openCase } from './case.svelte.ts';

openCase.follow();

export default {
  title: 'Check',
  icon: FileCheck,
  order: 5,
  pausesBattle: true,
  load: () => import('./CheckScreen.svelte'),
} satisfies Screen;
