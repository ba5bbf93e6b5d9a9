import FileCode from '@lucide/svelte/icons/file-code';
import type { Screen } from '../app/screens.ts';

export default {
  title: 'Kernels',
  icon: FileCode,
  order: 3,
  load: () => import('./KernelsScreen.svelte'),
} satisfies Screen;
