<script lang="ts">
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import type { LabScreen } from './labs.ts';

  let {
    label,
    min,
    max,
    value,
    onchange,
  }: LabScreen['size'] & { value: number; onchange(size: number): void } = $props();

  const scale = (by: number) => onchange(Math.max(min, Math.min(max, Math.ceil(Math.max(value, 0.5) * by))));
</script>

<span>
  <NumberField {label} {min} {max} {value} {onchange} />
  <IconButton icon={ChevronsLeft} label="Halve the size" onclick={() => scale(1 / 2)} />
  <IconButton icon={ChevronsRight} label="Double the size" onclick={() => scale(2)} />
</span>

<style>
  span {
    display: grid;
    grid-template-columns: 104px auto auto;
    align-items: end;
    gap: 2px;
  }
</style>
