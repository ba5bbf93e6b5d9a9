<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    open: boolean;
    width?: number;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, open = $bindable(), width = 440, children, actions }: Props = $props();
  let dialog = $state<HTMLDialogElement>();

  $effect(() => {
    dialog?.showModal();
    if (dialog?.querySelector('.close :focus')) dialog.focus();
  });
  // Closing before removal is what hands the focus back.
  $effect.pre(() => {
    if (!open) dialog?.close();
  });
</script>

{#if open}
  <dialog
    bind:this={dialog}
    class="floating"
    aria-label={title}
    style:width="{width}px"
    onclose={() => (open = false)}
  >
    <h2>{title}</h2>
    {@render children()}
    {#if actions}<div class="row actions">{@render actions()}</div>{/if}
    <div class="close"><IconButton icon={X} label="Close" onclick={() => (open = false)} /></div>
  </dialog>
{/if}

<style>
  dialog[open] {
    display: grid;
    gap: 14px;
    outline: none;
    padding: 18px 22px 20px;
    animation: appear 140ms ease-out;
  }
  dialog::backdrop {
    background: var(--veil);
  }
  h2 {
    padding-right: 28px;
    font-size: 16px;
  }
  .actions {
    justify-content: end;
  }
  .close {
    position: absolute;
    top: 14px;
    right: 14px;
  }
</style>
