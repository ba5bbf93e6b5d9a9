<script lang="ts">
  import Field from './Field.svelte';
  import { formatCount } from './format.ts';

  interface Props {
    label: string;
    hideLabel?: boolean;
    /** Null shows the placeholder. */
    value: number | null;
    min?: number;
    max?: number;
    /** With the default, only whole numbers are taken. */
    step?: number | 'any';
    placeholder?: string;
    onchange?(value: number): void;
    /** Lets the field be emptied. */
    onclear?(): void;
  }

  let {
    label,
    hideLabel,
    value = $bindable(),
    min,
    max,
    step = 1,
    placeholder,
    onchange,
    onclear,
  }: Props = $props();
  let invalid = $state(false);

  const bounds = $derived(
    (min === undefined ? '' : ` from ${formatCount(min)}`) +
      (max === undefined ? '' : ` up to ${formatCount(max)}`),
  );

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    invalid = !input.validity.valid;
    if (invalid) return;
    if (input.value === '') onclear?.();
    else if (onchange) onchange(input.valueAsNumber);
    else value = input.valueAsNumber;
  }

  $effect(() => {
    void value;
    invalid = false;
  });
</script>

<Field {label} {hideLabel}>
  {#snippet children(id)}
    <input
      {id}
      class="input numeric"
      type="number"
      required={!onclear}
      aria-invalid={invalid}
      {value}
      {min}
      {max}
      {step}
      {placeholder}
      onchange={commit}
    />
    {#if invalid}<small role="alert">Enter a {step === 1 ? 'whole ' : ''}number{bounds}.</small>{/if}
  {/snippet}
</Field>

<style>
  small {
    color: var(--wrong);
    font-size: 11px;
  }
</style>
