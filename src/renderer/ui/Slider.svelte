<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: number;
    min: number;
    max: number;
    step?: number;
    format?(value: number): string;
    /** Called on release. A bound value follows the drag. */
    onchange?(value: number): void;
  }

  let {
    label,
    hideLabel,
    value = $bindable(),
    min,
    max,
    step = 1,
    format = String,
    onchange,
  }: Props = $props();
</script>

<Field {label} {hideLabel}>
  {#snippet children(id)}
    <div class="row">
      <input
        {id}
        type="range"
        {min}
        {max}
        {step}
        aria-valuetext={format(value)}
        style:--filled="{(100 * (value - min)) / (max - min)}%"
        bind:value
        onchange={() => onchange?.(value)}
      />
      <span class="numeric" aria-hidden="true">{format(value)}</span>
    </div>
  {/snippet}
</Field>

<style>
  input {
    flex: 1;
    min-width: 60px;
    height: var(--control);
    margin: 0;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--border-strong) 0) center / 100% 4px
      no-repeat;
    accent-color: var(--accent);
    appearance: none;
    cursor: pointer;
  }
  span {
    min-width: 4ch;
    text-align: right;
  }
</style>
