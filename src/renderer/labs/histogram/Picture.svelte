<script lang="ts">
  import type { HistogramView } from '../../../protocol/lab-views.ts';
  import type { PictureProps } from '../labs.ts';
  import Plot from '../picture/Plot.svelte';
  import Sides from '../picture/Sides.svelte';
  import { binAt, drawBars } from './bars.ts';
  import Memory from './Memory.svelte';

  let { result }: PictureProps<HistogramView> = $props();

  let pointed = $state<number>();
  const expected = $derived(result.corrected.view.counts);
</script>

<Sides {result}>
  {#snippet children(side, view)}
    <Plot
      label="Bars of the {side} histogram"
      height={230}
      draw={(context, width, height) => drawBars(context, width, height, view, expected, pointed)}
      onpoint={(x) => (pointed = binAt(x, expected.length))}
    />
    <Memory {view} />
  {/snippet}
</Sides>
