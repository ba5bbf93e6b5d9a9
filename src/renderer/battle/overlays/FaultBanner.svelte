<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import { engine } from '../../connection/engine.svelte.ts';

  const faults = $derived(engine.setup?.faults ?? []);
  const edits = $derived(Object.keys(engine.setup?.edits ?? {}));
  const running = $derived([...faults, ...edits.map((file) => `edited ${file}`)]);
</script>

{#if running.length}
  <div class="overlay">
    <p class="row">
      <Bug size={14} />
      <strong>{running.length > 2 ? `${running.length} changed kernels` : running.join(', ')}</strong>
    </p>
    <a href="#/compare">Compare with the corrected run</a>
  </div>
{/if}

<style>
  div {
    top: 10px;
    right: 10px;
    max-width: 45%;
    padding: 8px 12px;
    border-color: color-mix(in srgb, var(--wrong) 45%, transparent);
    font-size: 12px;
  }
  p {
    gap: 6px;
    margin-bottom: 2px;
    color: var(--wrong);
  }
</style>
