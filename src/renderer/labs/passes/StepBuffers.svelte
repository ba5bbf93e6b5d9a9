<script lang="ts">
  import type { StepBuffer } from '../../../protocol/labs.ts';
  import BufferTable from '../../inspector/BufferTable.svelte';
  import { formatCount } from '../../ui/format.ts';
  import { labApi } from '../labs.ts';
  import Strip from './Strip.svelte';

  let { step, buffers }: { step: number; buffers: StepBuffer[] } = $props();

  // What the pass reads, then what it writes.
  const order = $derived([...buffers.keys()].sort((a, b) => +buffers[a].written - +buffers[b].written));
  let open = $derived(order.find((at) => buffers[at].written && buffers[at].differing) ?? order.at(-1));
</script>

<ul aria-label="Buffers after pass {step + 1}">
  {#each order as at (at)}
    {const { table, written, differing, span, truncated } = $derived(buffers[at])}
    <li class={{ written, open: at === open }}>
      <button aria-pressed={at === open} onclick={() => (open = at)}>
        <span><span class="muted">{written ? 'writes' : 'reads'}</span> <code>{table.name}</code></span>
        <small class="muted">
          {span < table.rows || truncated ? 'first ' : ''}{span > 1 ? formatCount(span) : 'one value'}
          {#if differing}· <b>{formatCount(differing)} {differing > 1 ? 'differ' : 'differs'}</b>{/if}
        </small>
      </button>
      <div><Strip buffer={buffers[at]} /></div>
    </li>
  {/each}
</ul>
{#if !buffers.some(({ written }) => written)}<p class="muted">This pass changed no buffer.</p>{/if}

{#if open !== undefined}
  {#key open}
    {const at = $derived({ step, buffer: open })}
    {const { table, firstDiffering } = $derived(buffers[at.buffer])}
    <section aria-label="The values of {table.name}" class={{ short: table.rows === 1 }}>
      <BufferTable
        {table}
        row={firstDiffering}
        readPage={(first, count) => labApi.labPage({ ...at, first, count })}
        nextDifference={(from) => labApi.labNextDifference({ ...at, from })}
        exportCsv={() => labApi.exportLabBuffer(at)}
      >
        <code>{table.name}</code>
      </BufferTable>
    </section>
  {/key}
{/if}

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 280px;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .short {
    height: 170px;
  }
  ul {
    display: grid;
    gap: 2px;
    margin: 0 -8px;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 170px minmax(0, 1fr);
    align-items: center;
    padding: 5px 8px;
    border-radius: var(--radius);
  }
  li:hover,
  .open {
    background: var(--sunken);
  }
  button {
    display: grid;
    text-align: left;
  }
  button::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: '';
  }
  small {
    font-size: 11px;
  }
  b {
    color: var(--wrong);
  }
  .written div {
    animation: write 0.7s ease-out;
  }
  @keyframes write {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
