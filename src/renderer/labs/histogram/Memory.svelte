<script lang="ts">
  import type { HistogramView } from '../../../protocol/lab-views.ts';
  import { formatCompact, formatCount } from '../../ui/format.ts';

  let { view }: { view: HistogramView } = $props();

  const bins = $derived(view.counts.length);
  const { first, afterCounts, afterKeys } = $derived(view.memory);
  const keysShown = $derived(bins - first);
  const overflowed = $derived(view.keys > bins);
</script>

{#snippet words(title: string, memory: Uint32Array, last: boolean)}
  <tr>
    <th scope="row">{title}</th>
    {#each memory as word, at (at)}
      <td class={['mono', at < keysShown ? 'key' : 'count', { hit: last && overflowed && at === keysShown }]}>
        {word > 9999 ? formatCompact(word) : word}
      </td>
    {/each}
  </tr>
{/snippet}

<table>
  <caption class="eyebrow">Memory, where keys meet counts</caption>
  <thead>
    <tr>
      <td></td>
      <th colspan={keysShown} scope="colgroup">keys[{first}…{bins - 1}]</th>
      <th colspan={afterKeys.length - keysShown} scope="colgroup">
        counts[0…{afterKeys.length - keysShown - 1}]
      </th>
    </tr>
  </thead>
  <tbody>
    {@render words('After counts', afterCounts, false)}
    {@render words('After keys', afterKeys, true)}
  </tbody>
</table>
<p class={{ overflowed }}>
  {formatCount(view.keys)} keys for {formatCount(bins)} slots{overflowed
    ? `: the last key, ${bins}, lands on counts[0].`
    : ': the counts are left alone.'}
</p>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
  }
  caption {
    margin-bottom: 2px;
    text-align: left;
  }
  thead td {
    width: 18%;
  }
  th {
    color: var(--text-muted);
    font-size: 11px;
    font-weight: 400;
    line-height: 1.15;
  }
  tbody th {
    text-align: left;
  }
  .key,
  .count {
    height: 30px;
    border: 1px solid var(--border);
    border-radius: 4px;
    background: var(--sunken);
    text-align: center;
  }
  .count {
    background: var(--accent-soft);
  }
  .hit {
    border-color: var(--wrong);
    background: var(--wrong);
    color: var(--on-accent);
    font-weight: 700;
  }
  p {
    margin-top: -6px;
  }
  .overflowed {
    color: var(--wrong);
    font-weight: 600;
  }
</style>
