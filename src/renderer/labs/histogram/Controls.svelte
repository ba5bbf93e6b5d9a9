<script lang="ts">
  import { REPORTED_BINS, SHOWN_BINS } from '../../../protocol/lab-views.ts';
  import NumberField from '../../ui/NumberField.svelte';
  import type { LabOptions } from '../labs.ts';

  let { options = $bindable() }: { options: LabOptions } = $props();

  function set(name: string, value: number | undefined) {
    options[name] = value;
  }
</script>

<NumberField
  label="Bins"
  min={1}
  max={SHOWN_BINS}
  value={(options.bins as number) ?? REPORTED_BINS}
  onchange={(bins) => set('bins', bins)}
/>
{#each [['low', 'From', 'least'], ['high', 'To', 'greatest']] as [name, label, placeholder] (name)}
  <NumberField
    {label}
    {placeholder}
    step="any"
    value={(options[name] as number) ?? null}
    onchange={(end) => set(name, end)}
    onclear={() => set(name, undefined)}
  />
{/each}
