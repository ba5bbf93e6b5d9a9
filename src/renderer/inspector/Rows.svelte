<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { untrack } from 'svelte';
  import {
    cellBits,
    cellText,
    type TableColumn,
    type TableInfo,
    type TablePage,
  } from '../../protocol/table.ts';
  import { formatCount } from '../ui/format.ts';
  import { ROW_HEIGHT, type RowScroll } from './scroll.svelte.ts';

  interface Props {
    table: TableInfo;
    /** The places in `table.columns` of those to show. */
    shown: number[];
    page: TablePage | undefined;
    scroll: RowScroll;
    hex: boolean;
    row: number;
    link?: { label: string; open(row: number): void };
  }

  let { table, shown, page, scroll, hex, row = $bindable(), link }: Props = $props();
  const id = $props.id();

  const sides = $derived(table.compared ? (['actual', 'expected'] as const) : (['actual'] as const));
  const indices = $derived(
    Array.from(
      { length: Math.min(scroll.visible + 1, table.rows - scroll.top) },
      (_, place) => scroll.top + place,
    ),
  );

  /** In characters, and the same for every page, so that columns keep still. */
  function widthOf(column: TableColumn): number {
    const digits = column.type.startsWith('f') ? 14 : Math.ceil(cellBits(column) * Math.log10(2)) + 1;
    const heading = Math.ceil(`${column.name} ${column.type}`.length / sides.length);
    return Math.max(digits, heading, table.compared ? 7 : 4) + 2;
  }
  const template = $derived(
    [
      formatCount(table.rows).length + (link ? 9 : 6),
      ...shown.flatMap((column) => sides.map(() => widthOf(table.columns[column]))),
    ]
      .map((width) => `${width}ch`)
      .join(' '),
  );

  /** Where a row's cells start in the page, once it has come. */
  const startOf = (index: number) =>
    page && index >= page.first && index < page.first + page.rows
      ? (index - page.first) * table.columns.length
      : undefined;

  $effect(() => {
    const wanted = row;
    if (scroll.height && scroll.header) untrack(() => scroll.reveal(wanted));
  });

  // Brings the selected row's first wrong cell in from the side, once.
  let revealed: number | undefined;
  $effect(() => {
    if (startOf(row) === undefined || revealed === row) return;
    revealed = row;
    const { element } = scroll;
    const cell = element?.querySelector<HTMLElement>('[aria-selected=true] .wrong');
    if (element && cell && cell.offsetLeft + 2 * cell.offsetWidth > element.scrollLeft + element.clientWidth)
      element.scrollLeft = cell.offsetLeft - cell.parentElement!.firstElementChild!.clientWidth;
  });

  function onkeydown(event: KeyboardEvent) {
    const by = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -scroll.visible,
      PageDown: scroll.visible,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (by) row = Math.max(0, Math.min(table.rows - 1, row + by));
    else if (event.key === 'Enter' && link) link.open(row);
    // The screen around the table may have its own use for these keys.
    if (by || /^(Enter|Arrow)/.test(event.key)) event.stopPropagation();
    if (by) event.preventDefault();
  }

  function onclick({ target }: MouseEvent) {
    const index = (target as Element).closest<HTMLElement>('[data-row]')?.dataset.row;
    if (index) row = Number(index);
  }
</script>

<div
  class="grid mono"
  role="grid"
  tabindex="0"
  aria-label={table.name}
  aria-readonly="true"
  aria-rowcount={table.rows + 1}
  aria-activedescendant={indices.includes(row) ? `${id}-${row}` : undefined}
  style:--columns={template}
  style:--row="{ROW_HEIGHT}px"
  bind:this={scroll.element}
  bind:clientHeight={scroll.height}
  onscroll={scroll.onscroll}
  onwheel={scroll.onwheel}
  {onkeydown}
  {onclick}
>
  <div class="travel" style:height="calc(100% + {scroll.travel}px)">
    <div class="window" style:height="{scroll.height}px">
      <div class="head" role="row" aria-rowindex={1} bind:offsetHeight={scroll.header}>
        <span class="index" role="columnheader">index</span>
        {#each shown as column (column)}
          {const { name, type, bits } = $derived(table.columns[column])}
          {#each sides as side (side)}
            <span role="columnheader" class={side}>
              <span class={['name', { 'visually-hidden': side === 'expected' }]}>
                <b>{name || 'value'}</b>
                {bits ? `${type[0]}${bits}` : type}
              </span>
              {#if table.compared}{side}{/if}
            </span>
          {/each}
        {/each}
      </div>
      {#each indices as index, place (place)}
        {const start = $derived(startOf(index))}
        {const differs = $derived(
          start !== undefined && page!.wrong.subarray(start, start + table.columns.length).includes(1),
        )}
        <div
          id="{id}-{index}"
          role="row"
          class={{ differs }}
          aria-rowindex={index + 2}
          aria-selected={index === row}
          data-row={index}
        >
          <span class="index" role="rowheader">
            {#if link}
              <button
                type="button"
                tabindex="-1"
                aria-label={link.label}
                title={link.label}
                onclick={() => link.open(index)}
              >
                <Crosshair size={13} />
              </button>
            {/if}
            {#if differs}<i role="img" aria-label="wrong">≠</i>{/if}
            {formatCount(index)}
          </span>
          {#each shown as column (column)}
            {#each sides as side (side)}
              {const bits = $derived(start === undefined ? undefined : page![side]?.[start + column])}
              <span role="gridcell" class={[side, { wrong: differs && page!.wrong[start! + column] }]}>
                {bits === undefined ? '·' : cellText(table.columns[column], bits, hex)}
              </span>
            {/each}
          {/each}
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .grid {
    overflow: auto;
    overflow-anchor: none;
    background: var(--surface);
  }

  .travel {
    width: max-content;
    min-width: 100%;
  }

  .window {
    position: sticky;
    top: 0;
    overflow-y: clip;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: var(--columns);
    background: var(--surface);
    line-height: var(--row);
    text-align: right;
    white-space: nowrap;
  }

  [role='row'] > span {
    padding: 0 1ch;
  }

  [data-row]:hover {
    background: var(--sunken);
  }

  [role='row'][aria-selected='true'] {
    background: var(--accent-soft);
  }

  /* The rows cover the grid's own outline. */
  .grid:focus-visible {
    outline: none;

    [aria-selected='true'] {
      position: relative;
      z-index: 2;
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }

  .head {
    padding-top: 4px;
    border-bottom: 1px solid var(--border-strong);
    color: var(--text-muted);
    line-height: 20px;
  }

  .head > span {
    position: relative;
    align-content: end;
  }

  .name {
    display: block;
    text-align: left;
  }

  b {
    color: var(--text);
    font-weight: 600;
  }

  [role='row'] > .index {
    position: sticky;
    left: 0;
    z-index: 1;
    border-right: 1px solid var(--border-strong);
    background: inherit;
    color: var(--text-muted);
  }

  [role='rowheader'] {
    display: flex;
    justify-content: end;
    gap: 1ch;
  }

  .index button {
    display: grid;
    place-items: center;
    width: 24px;
    margin-right: auto;
    color: var(--accent);
  }

  .differs > .index {
    color: var(--wrong);
    box-shadow: inset 2px 0 var(--wrong);
  }

  i {
    font-style: normal;
  }

  :not(.index) + .actual {
    border-left: 1px solid var(--border);
  }

  .expected {
    color: var(--text-muted);
  }

  .actual.wrong {
    background: var(--wrong-soft);
    color: var(--wrong);
    font-weight: 600;
  }

  .expected.wrong {
    background: var(--right-soft);
    color: var(--right);
  }
</style>
