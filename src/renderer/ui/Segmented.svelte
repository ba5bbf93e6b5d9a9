<script lang="ts" generics="Value">
  import type { Tone } from './tones.ts';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; tone?: Tone }[];
    value: Value;
    onchange?(value: Value): void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class:chosen={option.value === value} data-tone={option.tone}>
      <input
        type="radio"
        {name}
        value={option.value}
        bind:group={() => value, (chosen) => (onchange ? onchange(chosen) : (value = chosen))}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    --tone: var(--text);
    --tone-soft: var(--raised);
    display: inline-flex;
    height: var(--control);
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-content: center;
    padding: 0 10px;
    border-radius: 5px;
    color: var(--text-muted);
    font-size: 12px;
    font-weight: 550;
    white-space: nowrap;
  }
  label:hover {
    color: var(--text);
  }
  label.chosen {
    background: var(--tone-soft);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--tone) 22%, transparent);
    color: var(--tone);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
