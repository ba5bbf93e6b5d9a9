<script lang="ts">
  import ArrowDownToDot from '@lucide/svelte/icons/arrow-down-to-dot';
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import { MAX_PAGE_ROWS, type TableInfo, type TablePage } from '../../protocol/table.ts';
  import { query } from '../connection/query.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { useCommands } from '../ui/commands.svelte.ts';
  import { download } from '../ui/files.svelte.ts';
  import { formatCount } from '../ui/format.ts';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Status from '../ui/Status.svelte';
  import { toast } from '../ui/toasts.svelte.ts';
  import Rows from './Rows.svelte';
  import { RowScroll } from './scroll.svelte.ts';

  interface Props {
    table: TableInfo;
    /** Asked again whenever `table`, or state that this reads, changes. */
    readPage(first: number, count: number): Promise<TablePage>;
    nextDifference(from: number): Promise<number | null>;
    /** Gives an address to download from. */
    exportCsv(): Promise<string>;
    /** The selected row. Setting it scrolls there. */
    row?: number;
    /** Adds a button to each row, which Enter also presses. */
    link?: { label: string; open(row: number): void };
    /** Goes first in the toolbar. */
    children?: Snippet;
  }

  let { table, readPage, nextDifference, exportCsv, row = $bindable(0), link, children }: Props = $props();

  /** Pages start on multiples of this, with as many rows again to spare above the view. */
  const STEP = MAX_PAGE_ROWS / 4;
  const MAX_COLUMNS = 32;
  const BASES = [
    { value: false, label: 'Decimal' },
    { value: true, label: 'Hex' },
  ];

  let hex = $state(false);
  let firstColumn = $state(0);
  const scroll = new RowScroll(() => table.rows);
  const first = $derived(Math.max(0, Math.floor(scroll.top / STEP) - 1) * STEP);
  const shape = $derived(JSON.stringify([table.name, table.columns, table.compared]));
  const lastStart = $derived(Math.max(0, table.columns.length - MAX_COLUMNS));
  const shown = $derived(
    [...table.columns.keys()].slice(Math.min(firstColumn, lastStart)).slice(0, MAX_COLUMNS),
  );

  const answer = query(async () => ({ shape, rows: table.rows, page: await readPage(first, MAX_PAGE_ROWS) }));
  const page = $derived(answer.value?.shape === shape ? answer.value.page : undefined);

  async function showNextDifference() {
    if (!table.compared) return;
    const next = (await nextDifference(row + 1)) ?? (await nextDifference(0));
    if (next === null) return toast(`Every row of ${table.name} is as expected.`, 'right');
    row = next;
    scroll.reveal(next);
  }

  useCommands('Inspector', [
    { id: 'next-difference', title: 'Next difference', keys: ['N'], run: showNextDifference },
  ]);
</script>

<div class="table">
  <div class="toolbar row">
    {@render children?.()}
    <span class="muted numeric count">{formatCount(table.rows)} {table.rows === 1 ? 'row' : 'rows'}</span>
    <div class="tools row">
      {#if lastStart}
        <div class="row">
          <span class="muted" aria-hidden="true">Column</span>
          <NumberField label="First column" hideLabel min={0} max={lastStart} bind:value={firstColumn} />
        </div>
      {/if}
      <div class="row">
        <span class="muted" aria-hidden="true">Row</span>
        <NumberField label="Go to row" hideLabel min={0} max={Math.max(0, table.rows - 1)} bind:value={row} />
      </div>
      <Segmented label="Number base" options={BASES} bind:value={hex} />
      {#if table.compared}<Button icon={ArrowDownToDot} onclick={showNextDifference}>
          Next difference
        </Button>{/if}
      <Button icon={Download} aria-label="Export CSV" onclick={async () => download(await exportCsv())}>
        CSV
      </Button>
    </div>
  </div>
  {#if answer.error}
    <Status
      kind="error"
      title="The buffer could not be read"
      detail={answer.error.message}
      retry={answer.retry}
    />
  {:else if table.rows}
    <Rows {table} {shown} {page} {scroll} {hex} {link} bind:row />
  {:else}
    <Status kind="empty" title="{table.name} is empty" />
  {/if}
</div>

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    min-height: 0;
    background: var(--surface);
  }

  .toolbar {
    flex-wrap: wrap;
    padding: 8px 12px;
    border-bottom: 1px solid var(--border);
  }

  .count {
    margin-right: auto;
  }

  .tools {
    flex-wrap: wrap;
  }

  .tools :global(input) {
    width: 92px;
  }
</style>
