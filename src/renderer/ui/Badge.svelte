<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './tones.ts';

  let { tone = 'neutral', children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span data-tone={tone}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    padding: 2px 8px;
    border-radius: 10px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: 11px;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
