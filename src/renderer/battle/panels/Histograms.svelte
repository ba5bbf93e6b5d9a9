<script lang="ts">
  import type { Histogram } from '../../../protocol/battle.ts';
  import { formatCount } from '../../ui/format.ts';
  import Panel from '../../ui/Panel.svelte';

  let { histograms }: { histograms: Histogram[] } = $props();
  let pointed = $state<{ name: string; bin: number }>();

  /** Heights go by the square root, or the bar of unharmed ships would flatten all others. */
  function bars(counts: number[]): string {
    const most = Math.max(1, ...counts);
    return counts
      .map((count, bin) => `M${bin + 0.08} 1h.84v${-Math.sqrt(count / most).toFixed(3)}h-.84Z`)
      .join('');
  }
</script>

<Panel title="Histograms" flat>
  {#snippet actions()}<span class="muted">square-root scale</span>{/snippet}
  <div>
    {#each histograms as { name, low, high, counts } (name)}
      {const bin = $derived(pointed?.name === name ? pointed.bin : undefined)}
      <figure>
        <svg
          viewBox="0 0 {counts.length} 1"
          preserveAspectRatio="none"
          role="img"
          aria-label="Ships by {name}: {counts[0]} in the first bin, {counts.at(-1)} in the last"
          onpointermove={({ offsetX, currentTarget }) =>
            (pointed = {
              name,
              bin: Math.min(
                counts.length - 1,
                Math.floor((offsetX / currentTarget.clientWidth) * counts.length),
              ),
            })}
          onpointerleave={() => (pointed = undefined)}
        >
          <path d={bars(counts)} />
          {#if bin !== undefined}<rect x={bin} width="1" height="1" />{/if}
        </svg>
        <figcaption class="numeric muted">
          {#if bin === undefined}
            <span>{formatCount(low)}</span><b>{name}</b><span>{formatCount(high)}</span>
          {:else}
            <span>bin {bin}</span><b>{formatCount(counts[bin])}</b>
          {/if}
        </figcaption>
      </figure>
    {/each}
  </div>
</Panel>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 18px;
    height: 68px;
    contain: strict;
  }
  span,
  b {
    font-size: 11px;
  }
  svg {
    display: block;
    width: 100%;
    height: 50px;
    border-bottom: 1px solid var(--border-strong);
    fill: var(--accent);
  }
  path,
  rect {
    pointer-events: none;
  }
  rect {
    fill: var(--text);
    fill-opacity: 0.3;
  }
  figcaption {
    display: flex;
    justify-content: space-between;
    padding-top: 2px;
  }
  b {
    color: var(--text);
    font-weight: 550;
  }
</style>
