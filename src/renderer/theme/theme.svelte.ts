import { MediaQuery } from 'svelte/reactivity';

const systemIsLight = new MediaQuery('prefers-color-scheme: light');

class Theme {
  choice = $state<'system' | 'light' | 'dark'>('system');
  readonly dark = $derived(this.choice === 'system' ? !systemIsLight.current : this.choice === 'dark');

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
