<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import X from '@lucide/svelte/icons/x';
  import Button from '../ui/Button.svelte';
  import { pickFile, useDrop } from '../ui/files.svelte.ts';
  import Select from '../ui/Select.svelte';
  import { tooltip } from '../ui/tooltip.ts';
  import { CSV_EXTENSIONS, type OwnData } from './own-data.svelte.ts';

  let { data, labels }: { data: OwnData; labels: string[] } = $props();

  const MARKS = [
    { value: undefined, label: 'Detect' },
    { value: 'point' as const, label: 'Point: 1.5' },
    { value: 'comma' as const, label: 'Comma: 1,5' },
  ];
  const chosen = $derived(data.reply?.chosen ?? []);
  const columns = $derived(
    (data.reply?.names ?? []).map((name, value) => ({ value, label: name || `Column ${value + 1}` })),
  );

  useDrop({ label: 'a CSV file to run this lab on it', open: (file) => data.open(file) });

  async function pick() {
    const file = await pickFile(CSV_EXTENSIONS);
    if (file) data.open(file);
  }
</script>

{#if data.file}
  {#each chosen as column, index (index)}
    <Select
      label={labels[index]}
      options={columns}
      value={column}
      onchange={(to) => (data.columns = chosen.with(index, to))}
    />
  {/each}
  <Select
    label="Decimal mark"
    options={MARKS}
    value={data.decimal}
    onchange={(mark) => (data.decimal = mark)}
  />
  <Button icon={X} aria-label="Close {data.file.name}" onclick={() => data.open(undefined)}>
    <span {@attach tooltip('Back to the input of the report')}>{data.file.name}</span>
  </Button>
{:else}
  <Button icon={FileUp} onclick={pick}>Use your own CSV</Button>
{/if}

<style>
  span {
    max-width: 150px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
