<script lang="ts">
  import { REPAIR_LAB, type BlockWorking } from '../../../protocol/repair-lab.ts';

  let { working, ontoggle }: { working: BlockWorking; ontoggle(byte: number): void } = $props();

  const COLUMNS = 16;
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -COLUMNS,
    ArrowDown: COLUMNS,
  };

  const { sent, received, syndromes } = $derived(working);
  let focused = $state(REPAIR_LAB.reportedByte);
  const buttons: HTMLButtonElement[] = $state([]);

  function move(event: KeyboardEvent) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    buttons[focused + STEPS[event.key]]?.focus();
  }
</script>

<div>
  <div class="bytes" role="group" aria-label="The bytes received">
    {#each received as value, byte (byte)}
      {#if byte % COLUMNS === 0}<span class="muted numeric" aria-hidden="true">{byte}</span>{/if}
      <button
        type="button"
        class={['mono', { parity: byte >= received.length - syndromes.length }]}
        aria-label="Byte {byte}: {value}"
        aria-pressed={value !== sent[byte]}
        tabindex={byte === focused ? 0 : -1}
        bind:this={buttons[byte]}
        onfocus={() => (focused = byte)}
        onkeydown={move}
        onclick={() => ontoggle(byte)}
      >
        {value}
      </button>
    {/each}
  </div>
  <p class="muted">Click a byte to damage it, and again to undo. The last {syndromes.length} are parity.</p>
</div>

<style>
  .bytes {
    display: grid;
    grid-template-columns: auto repeat(16, minmax(0, 1fr));
    align-items: center;
    gap: 1px;
  }
  span {
    padding-right: 6px;
    font-size: 10px;
    text-align: right;
  }
  button {
    height: 19px;
    border-radius: 3px;
    background: var(--sunken);
    color: var(--text-muted);
    font-size: 10.5px;
  }
  .parity {
    background: var(--accent-soft);
    color: var(--accent);
  }
  button:hover {
    box-shadow: inset 0 0 0 1px var(--wrong);
  }
  [aria-pressed='true'] {
    background: var(--wrong);
    color: var(--on-accent);
    font-weight: 700;
  }
  p {
    margin-top: 8px;
    font-size: 12px;
  }
</style>
