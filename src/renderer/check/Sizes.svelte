<script lang="ts">
  import type { SizesTried } from '../../protocol/check.ts';
  import { formatCompact, formatCount } from '../ui/format.ts';

  let { tried, minSize, maxSize }: { tried: SizesTried; minSize: number; maxSize: number } = $props();

  const TONES = ['right', 'wrong'] as const;
  const placeOf = (size: number) =>
    `${(100 * Math.log((size + 1) / (minSize + 1))) / Math.log((maxSize + 1) / (minSize + 1))}%`;
  const marks = $derived(
    Array.from({ length: 9 }, (_, power) => 10 ** power).filter((size) => size >= minSize && size <= maxSize),
  );
</script>

<h3 class="eyebrow">Sizes tried</h3>
<div
  class="strip"
  role="img"
  aria-label="{formatCount(tried.right.length)} right, {formatCount(tried.wrong.length)} wrong"
>
  <svg>
    {#each TONES as tone (tone)}
      <g data-tone={tone}>
        {#each tried[tone] as size (size)}
          <line x1={placeOf(size)} x2={placeOf(size)} y1={tone === 'wrong' ? 0 : 9} y2="26" />
        {/each}
      </g>
    {/each}
    {#each marks as size (size)}<text x={placeOf(size)} y="42">{formatCompact(size)}</text>{/each}
  </svg>
</div>

<style>
  h3 {
    margin-top: 10px;
  }

  .strip {
    padding: 12px 22px 6px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--raised);
  }

  svg {
    display: block;
    width: 100%;
    height: 46px;
    overflow: visible;
  }

  line {
    stroke: var(--tone);
    stroke-width: 2;
  }

  text {
    fill: var(--text-muted);
    font-size: 11px;
    text-anchor: middle;
  }
</style>
