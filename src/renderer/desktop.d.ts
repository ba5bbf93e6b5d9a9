import type { Desktop } from '../protocol/desktop.ts';

declare global {
  interface Window {
    desktop?: Desktop;
  }
}
