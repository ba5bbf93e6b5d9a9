<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { keyCaps } from './commands.svelte.ts';
  import { tooltip } from './tooltip.ts';

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    /** Shown in the tooltip. */
    keys?: string;
    /** Makes it a toggle. */
    pressed?: boolean;
    primary?: boolean;
  }

  let { icon: Icon, label, keys, pressed, primary = false, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  aria-pressed={pressed}
  {...rest}
  class={{ primary }}
  {@attach tooltip(keys ? `${label} (${keyCaps(keys).join(' ')})` : label)}
>
  <Icon size={16} fill={primary ? 'currentColor' : 'none'} />
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: var(--control);
    height: var(--control);
    border-radius: var(--radius);
    color: var(--text-muted);
  }
  button:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }
  button[aria-pressed='true']:enabled {
    background: var(--accent-soft);
    color: var(--accent);
  }
  button.primary,
  button.primary:hover:enabled {
    width: 38px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
