import { MediaQuery } from 'svelte/reactivity';
import { session, sessionApi } from '../session/session.svelte.ts';

const systemIsLight = new MediaQuery('prefers-color-scheme: light');

class Theme {
  #choice = $derived(session.settings?.theme ?? 'system');
  readonly dark = $derived(this.#choice === 'system' ? !systemIsLight.current : this.#choice === 'dark');

  /** Flipping back to the system's theme goes on following the system. */
  flip(): void {
    this.#choice = this.dark === systemIsLight.current ? 'system' : this.dark ? 'light' : 'dark';
    sessionApi.updateSettings({ theme: this.#choice });
  }

  /** A token's colour, such as `--team-0`, for drawing on a canvas. An effect that calls it follows the theme. */
  colour(token: string): string {
    const probe = document.head.appendChild(document.createElement('meta'));
    probe.style.colorScheme = this.dark ? 'dark' : 'light';
    probe.style.color = `var(${token})`;
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  }
}

export const theme = new Theme();

$effect.root(() => {
  $effect(() => {
    document.documentElement.dataset.theme = theme.dark ? 'dark' : 'light';
  });
});
