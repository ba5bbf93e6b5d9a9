<script lang="ts">
  import type { Tone } from './tones.ts';

  interface Props {
    label: string;
    hideLabel?: boolean;
    checked: boolean;
    tone?: Tone;
    disabled?: boolean;
    onchange?(checked: boolean): void;
  }

  let {
    label,
    hideLabel = false,
    checked = $bindable(),
    tone = 'info',
    disabled,
    onchange,
  }: Props = $props();

  function flip() {
    if (onchange) onchange(!checked);
    else checked = !checked;
  }
</script>

<button type="button" role="switch" aria-checked={checked} data-tone={tone} {disabled} onclick={flip}>
  <span class="track"></span>
  <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
</button>

<style>
  button {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: 24px;
    border-radius: 12px;
  }
  .track {
    flex: none;
    width: 32px;
    padding: 2px;
    border-radius: 9px;
    background: var(--border-strong);
  }
  .track::before {
    display: block;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: white;
    content: '';
    transition: translate 120ms;
  }
  [aria-checked='true'] .track {
    background: var(--tone);
  }
  [aria-checked='true'] .track::before {
    background: var(--on-accent);
    translate: 14px;
  }
</style>
