import CircleAlert from '@lucide/svelte/icons/circle-alert';
import CircleCheck from '@lucide/svelte/icons/circle-check';
import Info from '@lucide/svelte/icons/info';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

/** An element with `data-tone` gets the colours `--tone` and `--tone-soft`. */
export const TONE_ICONS = {
  neutral: Info,
  info: Info,
  right: CircleCheck,
  warn: TriangleAlert,
  wrong: CircleAlert,
};
export type Tone = keyof typeof TONE_ICONS;
