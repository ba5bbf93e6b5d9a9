<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'default' | 'ghost';
    small?: boolean;
    icon?: LucideIcon;
  }

  let { variant = 'default', small = false, icon: Icon, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={[variant, { small }]}>
  {#if Icon}<Icon size={small ? 13 : 15} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control);
    padding: 0 11px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 520;
    white-space: nowrap;
  }
  .small {
    height: 24px;
    padding: 0 8px;
    font-size: 12px;
  }
  .default {
    border-color: var(--border-strong);
    background: var(--raised);
    color: var(--text);
  }
  .ghost {
    color: var(--text-muted);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  button:hover:enabled {
    background-image: linear-gradient(var(--hover) 0 0);
  }
  .ghost:hover:enabled {
    color: var(--text);
  }
</style>
