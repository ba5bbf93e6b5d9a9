<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    label,
    hideLabel = false,
    children,
  }: { label: string; hideLabel?: boolean; children: Snippet<[id: string]> } = $props();
  const id = $props.id();
</script>

<div>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  {@render children(id)}
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-content: start;
    gap: 4px;
    min-width: 0;
  }
  label {
    color: var(--text-muted);
    font-size: 12px;
  }
</style>
