<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Inbox from '@lucide/svelte/icons/inbox';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Spinner from './Spinner.svelte';
  import { TONE_ICONS } from './tones.ts';

  interface Props {
    kind: 'empty' | 'loading' | 'error';
    title: string;
    detail?: string;
    icon?: LucideIcon;
    retry?(): void;
    children?: Snippet;
  }

  let { kind, title, detail, icon, retry, children }: Props = $props();
  const Icon = $derived(icon ?? (kind === 'error' ? TONE_ICONS.wrong : Inbox));
</script>

<div
  class="status"
  role={kind === 'error' ? 'alert' : 'status'}
  data-tone={kind === 'error' ? 'wrong' : 'info'}
>
  {#if kind === 'loading'}<Spinner size={24} />{:else}<span><Icon size={22} /></span>{/if}
  <strong>{title}</strong>
  {#if detail}<p class="muted">{detail}</p>{/if}
  {#if retry}<Button onclick={retry}>Try again</Button>{/if}
  {@render children?.()}
</div>

<style>
  .status {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 10px;
    height: 100%;
    padding: 24px;
    text-align: center;
  }
  span {
    display: grid;
    padding: 12px;
    border-radius: var(--radius-large);
    background: var(--tone-soft);
    color: var(--tone);
  }
  strong {
    font-size: 14px;
  }
  p {
    max-width: 56ch;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
