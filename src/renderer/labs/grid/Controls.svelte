<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import type { LabOptions } from '../labs.ts';

  let { options = $bindable(), uploaded }: { options: LabOptions; uploaded: boolean } = $props();

  const SETS = [
    { value: false, label: 'Varying set' },
    { value: true, label: 'Fixed set' },
  ];
</script>

<NumberField
  label="Radius"
  min={0}
  step="any"
  placeholder={uploaded ? 'to suit' : '1'}
  value={(options.radius as number) ?? null}
  onchange={(radius) => (options.radius = radius)}
  onclear={() => (options.radius = undefined)}
/>
{#if !uploaded}
  <Segmented
    label="Set of points"
    options={SETS}
    value={options.fixed === true}
    onchange={(fixed) => (options.fixed = fixed)}
  />
{/if}
