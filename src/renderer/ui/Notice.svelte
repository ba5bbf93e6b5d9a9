<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TONE_ICONS, type Tone } from './tones.ts';

  let { tone = 'info', children }: { tone?: Tone; children: Snippet } = $props();
  const Icon = $derived(TONE_ICONS[tone]);
</script>

<div class="notice" data-tone={tone} role={tone === 'wrong' ? 'alert' : 'status'}>
  <Icon size={15} color="var(--tone)" />
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    overflow-wrap: anywhere;
  }
  .notice > :global(svg) {
    margin-top: 2px;
  }
</style>
