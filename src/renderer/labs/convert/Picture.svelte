<script lang="ts">
  import { MOST_TYPED, type ConvertShared } from '../../../protocol/lab-views.ts';
  import { cellValue } from '../../../protocol/table.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { PictureProps } from '../labs.ts';
  import Plot from '../picture/Plot.svelte';
  import Sides from '../picture/Sides.svelte';
  import Bits from './Bits.svelte';
  import { drawNumberLine } from './number-line.ts';

  let { result, fault, options = $bindable() }: PictureProps<null, ConvertShared> = $props();

  const { line, table, typed } = $derived(result.shared);
  const kernels = $derived(Object.keys(table.results));
  let selected = $derived(table && 0);
  let text = $state('');

  const valueText = (value: number) =>
    Math.abs(value) >= 1e15 && Number.isFinite(value)
      ? `${Number(value.toPrecision(9)).toExponential()}`
      : `${value}`;

  function add(event: SubmitEvent) {
    event.preventDefault();
    // Built on the list that the engine took, so that a refused entry is dropped.
    options.typed = [text.trim(), ...typed].slice(0, MOST_TYPED);
  }
</script>

<Sides {result}>
  {#snippet children(side)}
    <Plot
      label="Where the {side} kernel sends the floats around 2 to the 32"
      height={160}
      draw={(context, width, height) =>
        drawNumberLine(context, width, height, line.values, line.results[side === 'buggy' ? fault : side])}
    />
  {/snippet}
</Sides>

<Panel title="Every conversion">
  <div class="row entry">
    <form class="row" onsubmit={add}>
      <Field label="Type any value" hideLabel>
        {#snippet children(id)}
          <input
            {id}
            class="input mono"
            placeholder="Type a value: 5e9, 2^32, nan"
            maxlength="64"
            required
            bind:value={text}
          />
        {/snippet}
      </Field>
      <Button type="submit">Convert</Button>
    </form>
    {#if table.bits.length}<Bits bits={table.bits[selected]} />{/if}
  </div>
  <table class="mono">
    <thead>
      <tr>
        <th scope="col">value</th>
        {#each kernels as kernel (kernel)}<th scope="col" class={{ chosen: kernel === fault }}>
            {kernel}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.values as value, row (row)}
        {const float = $derived(cellValue('f32', table.bits[row]))}
        <tr class={{ selected: row === selected }} onpointerenter={() => (selected = row)}>
          <th scope="row">
            <button onfocus={() => (selected = row)} onclick={() => (selected = row)}>
              {valueText(value)}
              {#if valueText(float) !== valueText(value) && Math.abs(value) > 2 ** 24}<span class="muted">
                  → {valueText(float)}
                </span>{/if}
            </button>
          </th>
          {#each kernels as kernel (kernel)}
            {const { output, wrong } = $derived(table.results[kernel])}
            <td class={{ wrong: wrong.includes(row), chosen: kernel === fault }}>
              {output[row]}<span class="mark">{wrong.includes(row) ? '×' : ''}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table.values.length < result.size}
    <p class="muted">The first values, then some that a u32 cannot hold. Export the CSV for all of them.</p>
  {/if}
</Panel>

<style>
  .entry {
    flex-wrap: wrap;
    align-items: start;
    gap: 10px 20px;
  }
  input {
    width: 230px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: right;
  }
  th,
  td {
    padding: 0 8px;
    font-weight: 400;
    line-height: 24px;
    white-space: nowrap;
  }
  th:first-child {
    text-align: left;
    white-space: normal;
  }
  thead th {
    padding-right: 22px;
    border-bottom: 1px solid var(--border);
    color: var(--text-muted);
  }
  thead .chosen {
    color: var(--text);
    font-weight: 700;
  }
  button {
    min-width: 48px;
    text-align: left;
  }
  .selected {
    background: var(--accent-soft);
  }
  .wrong {
    color: var(--wrong);
  }
  .wrong.chosen {
    background: var(--wrong-soft);
    font-weight: 700;
  }
  .mark {
    display: inline-block;
    width: 14px;
  }
</style>
