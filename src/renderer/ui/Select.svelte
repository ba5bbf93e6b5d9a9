<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange?(value: Value): void;
  }

  let { label, hideLabel, options, value = $bindable(), onchange }: Props = $props();
</script>

<Field {label} {hideLabel}>
  {#snippet children(id)}
    <select
      {id}
      class="input"
      bind:value={() => value, (chosen) => (onchange ? onchange(chosen) : (value = chosen))}
    >
      {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
    </select>
  {/snippet}
</Field>

<style>
  select {
    padding-right: 24px;
    background:
      linear-gradient(45deg, transparent 50%, var(--text-muted) 50%) right 13px center / 4px 4px no-repeat,
      linear-gradient(-45deg, transparent 50%, var(--text-muted) 50%) right 9px center / 4px 4px no-repeat
        var(--sunken);
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
</style>
