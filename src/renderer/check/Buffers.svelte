<script lang="ts">
  import { untrack } from 'svelte';
  import type { Checked } from '../../protocol/check.ts';
  import BufferTable from '../inspector/BufferTable.svelte';
  import { formatCount } from '../ui/format.ts';
  import Select from '../ui/Select.svelte';
  import { checkApi } from './case.svelte.ts';

  let { checked }: { checked: Checked } = $props();

  // Progress of the next check brings this result anew many times a second, and the table need not hear of it.
  const { run, result, size, tables } = untrack(() => checked);
  const options = tables.map(({ name, role }, value) => ({ value, label: `${name} (${role})` }));

  let table = $state(0);
  // The row stays as the buffer changes, so that a wrong output leads to its input.
  let row = $state(result.ok ? 0 : result.finding.index);
</script>

<BufferTable
  table={tables[table]}
  bind:row={() => Math.min(row, tables[table].rows - 1), (chosen) => (row = chosen)}
  readPage={(first, count) => checkApi.casePage({ run, table, first, count })}
  nextDifference={(from) => checkApi.caseDifference({ run, table, from })}
  exportCsv={() => checkApi.exportCaseTable({ run, table })}
>
  <Select label="Buffer" hideLabel {options} bind:value={table} />
  <span class="muted">at size {formatCount(size)} ·</span>
</BufferTable>
