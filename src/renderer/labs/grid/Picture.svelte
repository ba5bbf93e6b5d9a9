<script lang="ts">
  import { POINT, type GridDetail, type GridShared, type GridView } from '../../../protocol/lab-views.ts';
  import type { BySide } from '../../../protocol/labs.ts';
  import { query } from '../../connection/query.svelte.ts';
  import NumberField from '../../ui/NumberField.svelte';
  import { labApi, type PictureProps } from '../labs.ts';
  import Plot from '../picture/Plot.svelte';
  import Sides from '../picture/Sides.svelte';
  import CellTable from './CellTable.svelte';
  import { drawOrder, drawPoints, drawSearch, mapHeight, pointNear } from './map.ts';

  let { result }: PictureProps<GridView, GridShared> = $props();

  const { shared } = $derived(result);
  let width = $state(0);
  // It opens on a point that the fault touches, away from the edges if it can.
  let point = $derived.by(() => {
    const { indices, places, columns, rows } = shared;
    const cost = (at: number) =>
      (result.buggy.view.states[at] === POINT.miscounted ? 0 : 2) +
      Math.hypot(places[2 * at] / columns - 0.4, places[2 * at + 1] / rows - 0.7);
    return indices[[...indices.keys()].reduce((best, at) => (cost(at) < cost(best) ? at : best), 0)] ?? 0;
  });
  const details = query(() => result && (labApi.labDetail(point) as Promise<BySide<GridDetail | null>>));
</script>

<Sides {result}>
  {#snippet children(side, view)}
    {const detail = $derived(details.value?.[side])}
    <div class="frame map" bind:clientWidth={width}>
      <Plot
        label="The points and cells after the {side} sort"
        height={mapHeight}
        draw={(context, width, height) => drawPoints(context, width, height, shared, view)}
      />
      <Plot
        label="The neighbours of point {point}"
        height={mapHeight}
        draw={(context, width, height) => detail && drawSearch(context, width, height, shared, detail)}
        onpoint={(x, y) => (point = pointNear(shared, [x, y], width, mapHeight(width)) ?? point)}
      />
    </div>
    <p class="legend muted">
      <span><b style:color="var(--team-0)">●</b> right</span>
      <span><b style:color="var(--team-1)">●</b> wrong neighbours</span>
      <span><b data-tone="wrong">×</b> not an input</span>
      <span><b data-tone="wrong">○</b> input lost</span>
    </p>
    <h4 class="eyebrow">The cell in each slot, after each radix pass</h4>
    <div class="orders">
      {#each view.orders as order (order.label)}
        <figure>
          <div class="frame">
            <Plot
              label="The order of the slots: {order.label}"
              height={64}
              draw={(context, width, height) => drawOrder(context, width, height, order, view.liveShare)}
            />
          </div>
          <figcaption class="muted">{order.label}</figcaption>
        </figure>
      {/each}
    </div>
    {#if detail && details.value?.corrected}<CellTable {detail} corrected={details.value.corrected} />{/if}
  {/snippet}
</Sides>
<form class="row muted" onsubmit={(event) => event.preventDefault()}>
  Point at a map, or give a point's index:
  <NumberField
    label="Point"
    hideLabel
    min={0}
    max={Math.max(0, result.size - 1)}
    bind:value={() => point, (to) => (point = to ?? 0)}
  />
  {#if result.buggy.view.liveShare < 1}
    <span>In the radix passes, leftovers are red and the shaded slots lie past the live count.</span>
  {/if}
</form>

<style>
  .frame {
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .map {
    display: grid;
    cursor: crosshair;
  }
  .map > :global(*) {
    grid-area: 1 / 1;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    margin-top: -6px;
    font-size: 11px;
  }
  b {
    color: var(--tone);
  }

  h4 {
    margin: -2px 0 -8px;
  }
  .orders {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  figcaption {
    font-size: 11px;
    text-align: center;
  }
  form {
    flex-wrap: wrap;
    margin: -6px 0;
    font-size: 12px;
  }
  form > :global(div) {
    width: 96px;
    color: var(--text);
  }
</style>
