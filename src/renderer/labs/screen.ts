import FlaskConical from '@lucide/svelte/icons/flask-conical';
import type { Screen } from '../app/screens.ts';

export default {
  title: 'Labs',
  icon: FlaskConical,
  order: 4,
  pausesBattle: true,
  load: () => import('./LabsScreen.svelte'),
} satisfies Screen;
