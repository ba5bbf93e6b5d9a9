<script lang="ts">
  import type { Lane } from './lane.ts';

  let { lane, first, last }: { lane: Lane; first: number; last: number } = $props();

  const top = $derived(Math.max(1, ...lane.series.flatMap(({ points }) => points.map(({ value }) => value))));
</script>

<svg viewBox="{first} 0 {last - first} 100" preserveAspectRatio="none" aria-hidden="true">
  {#each lane.series as { label, colour, points } (label)}
    {#if points.length}
      {const line = $derived(
        points.map(({ frame, value }) => `${frame},${(98 - (90 * value) / top).toFixed(1)}`).join(' '),
      )}
      {#if lane.series.length === 1}<polygon
          points="{points[0].frame},100 {line} {points.at(-1)!.frame},100"
          style:fill={colour}
        />{/if}
      <polyline points={line} style:stroke={colour} />
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  polygon {
    fill-opacity: 0.18;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
</style>
