<script lang="ts" generics="Value">
  import type { Tone } from './tones.ts';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; tone?: Tone }[];
    value: Value;
    onchange?(value: Value): void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();

  const chosen = $derived(options.findIndex((option) => option.value === value));

  function choose(index: number) {
    if (onchange) onchange(options[index].value);
    else value = options[index].value;
  }

  function move(event: KeyboardEvent & { currentTarget: Element }, from: number) {
    const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const to = (from + by + options.length) % options.length;
    event.currentTarget.parentElement?.querySelectorAll('button')[to].focus();
    choose(to);
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option, index (option.value)}
    <button
      type="button"
      role="radio"
      aria-checked={index === chosen}
      tabindex={index === Math.max(chosen, 0) ? 0 : -1}
      data-tone={option.tone}
      onclick={() => choose(index)}
      onkeydown={(event) => move(event, index)}
    >
      {option.label}
    </button>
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
  button {
    flex: auto;
    padding: 0 10px;
    border-radius: 5px;
    color: var(--text-muted);
    font-size: 12px;
    font-weight: 550;
    white-space: nowrap;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-checked='true'] {
    background: var(--tone-soft);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--tone) 22%, transparent);
    color: var(--tone);
  }
</style>
