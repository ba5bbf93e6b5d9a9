<script lang="ts">
  import type { GridDetail } from '../../../protocol/lab-views.ts';
  import { formatCount } from '../../ui/format.ts';

  let { detail, corrected }: { detail: GridDetail; corrected: GridDetail } = $props();
</script>

<div class="search">
  <div>
    <h4 class="eyebrow">Point {detail.point}</h4>
    <p class={['count', { wrong: detail.count !== corrected.count }]}>
      {formatCount(detail.count)} neighbour{detail.count === 1 ? '' : 's'}
    </p>
    <p class="muted place">at {detail.x}, {detail.y}</p>
  </div>
  <ul aria-label="The start and end of each cell around the point">
    {#each detail.cells as { cell, start, end }, at (at)}
      <li class={{ wrong: start !== corrected.cells[at].start || end !== corrected.cells[at].end }}>
        <span>cell {cell}</span>
        <code>{start}…{end}</code>
      </li>
    {/each}
  </ul>
</div>

<style>
  .search {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.3fr);
    gap: 8px;
  }
  .count {
    font-size: clamp(12px, 1.1vw, 15px);
    font-weight: 600;
  }
  .place {
    font-size: 11px;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    padding: 2px 0;
    border-radius: 4px;
    background: var(--accent-soft);
    line-height: 1.2;
    text-align: center;
  }
  span {
    color: var(--text-muted);
    font-size: 10px;
  }
  code {
    font-size: 11px;
    overflow-wrap: anywhere;
  }
  .wrong {
    color: var(--wrong);
  }
  li.wrong {
    background: var(--wrong-soft);
  }
</style>
