import Stethoscope from '@lucide/svelte/icons/stethoscope';
import type { Screen } from '../app/screens.ts';

export default {
  title: 'GPU doctor',
  icon: Stethoscope,
  order: 6,
  inHelp: true,
  pausesBattle: true,
  load: () => import('./DoctorScreen.svelte'),
} satisfies Screen;
