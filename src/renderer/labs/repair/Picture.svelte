<script lang="ts">
  import { FATES, type RepairView, type Toggles } from '../../../protocol/repair-lab.ts';
  import { formatCount } from '../../ui/format.ts';
  import type { PictureProps } from '../labs.ts';
  import Plot from '../picture/Plot.svelte';
  import Sides from '../picture/Sides.svelte';
  import Block from './Block.svelte';
  import { blockAt, drawMap, FATE_NAMES, mapHeight } from './block-map.ts';
  import Channel from './Channel.svelte';
  import OwnFile from './OwnFile.svelte';

  let { result, fault, options = $bindable() }: PictureProps<RepairView> = $props();

  let picked = $state<number>();
  const last = $derived(result.size - 1);
  const chosen = $derived(Math.min(last, picked ?? result.buggy.finding?.index ?? last));

  function pick({ clientX, clientY, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    picked = blockAt(result.size, width, clientX - left, clientY - top);
  }

  function setToggles(toggles: Toggles) {
    // The edit may move the first wrong block, and the view must not follow it.
    picked = chosen;
    options.toggles = toggles;
  }
</script>

<Sides {result}>
  {#snippet children(side, { fates })}
    <!-- The Block field below does the same by keyboard. -->
    <div class="map" role="presentation" onpointerdown={pick}>
      <Plot
        label="Map of the {side} run's blocks"
        height={(width) => mapHeight(fates.length, width)}
        draw={(context, width) => drawMap(context, width, fates, chosen)}
      />
    </div>
    <ul>
      {#each FATES as fate, index (fate)}
        {const count = $derived(fates.filter((own) => own === index).length)}
        {#if count}<li><span class={fate}></span>{formatCount(count)} {FATE_NAMES[fate]}</li>{/if}
      {/each}
    </ul>
  {/snippet}
</Sides>

<Block
  {last}
  skipped={FATES[result.buggy.view.fates[chosen]] === 'skipped'}
  bind:block={() => chosen, (block) => (picked = block)}
  bind:toggles={() => (options.toggles as Toggles) ?? [], setToggles}
/>
<Channel {fault} />
<OwnFile />

<style>
  .map {
    cursor: pointer;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-top: -8px;
    padding: 0;
    font-size: 12px;
    list-style: none;
  }
  span {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 6px;
    border-radius: 2px;
    background: var(--border-strong);
  }
  .repaired {
    background: color-mix(in srgb, var(--right) 55%, transparent);
  }
  .lost {
    background: var(--warn);
  }
  .skipped {
    background: var(--wrong);
  }
</style>
