<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Button from './Button.svelte';
  import type { Command } from './commands.svelte.ts';
  import Keys from './Keys.svelte';

  interface Props {
    label: string;
    icon?: LucideIcon;
    variant?: 'default' | 'ghost';
    /** A string is a heading. */
    items: (Command | string)[];
    onopen?(): void;
  }

  let { label, icon, variant = 'ghost', items, onopen }: Props = $props();
  const id = $props.id();
  let menu: HTMLElement;
  let open = $state(false);

  const entries = () => [...menu.querySelectorAll('button')];

  function ontoggle({ newState }: ToggleEvent) {
    open = newState === 'open';
    if (!open) return;
    entries()[0]?.focus();
    onopen?.();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Tab') return menu.hidePopover();
    const all = entries();
    const at = all.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to)?.focus();
  }
</script>

<Button
  {variant}
  {icon}
  popovertarget={id}
  aria-haspopup="menu"
  aria-expanded={open}
  style="anchor-name: --{id}"
>
  {label}
</Button>
<div
  bind:this={menu}
  {id}
  class="floating"
  popover="auto"
  role="menu"
  tabindex="-1"
  aria-label={label}
  style:position-anchor="--{id}"
  {ontoggle}
  {onkeydown}
>
  {#each items as item (typeof item === 'string' ? item : item.id)}
    {#if typeof item === 'string'}
      <p class="eyebrow" role="presentation">{item}</p>
    {:else}
      <button
        role="menuitem"
        tabindex="-1"
        onclick={() => {
          menu.hidePopover();
          item.run();
        }}
      >
        {#if item.icon}<item.icon size={15} color="var(--text-muted)" />{/if}
        <span>{item.title}</span>
        {#if item.keys}<Keys keys={item.keys[0]} />{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    position-area: block-end span-inline-start;
    position-try-fallbacks: flip-block, flip-inline;
    inset: auto;
    min-width: 220px;
    max-width: 380px;
    margin: 6px 0;
    padding: 5px;
  }
  p {
    padding: 8px 9px 3px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 9px;
    width: 100%;
    height: var(--control);
    padding: 0 9px;
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: left;
  }
  button:hover,
  button:focus-visible {
    background: var(--hover);
  }
  span {
    flex: 1;
    overflow: hidden;
    padding-right: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
