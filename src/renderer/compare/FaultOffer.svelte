<script lang="ts">
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import Table from '@lucide/svelte/icons/table-2';
  import type { FaultInfo } from '../../protocol/catalogue.ts';
  import Button from '../ui/Button.svelte';

  let {
    faults,
    onchoose,
    onskip,
  }: { faults: FaultInfo[]; onchoose(fault: FaultInfo): void; onskip(): void } = $props();
</script>

<div class="offer">
  <header>
    <span class="icon"><GitCompareArrows size={24} /></span>
    <h2>Every kernel is corrected, so nothing differs yet</h2>
    <p class="muted">
      Pick a fault. It runs in lockstep with the corrected kernels, in a battle that triggers it, and every
      stage's output is compared in every frame.
    </p>
  </header>
  <ul>
    {#each faults as fault (fault.id)}
      <li>
        <button type="button" onclick={() => onchoose(fault)}>
          <span class="row mono">
            <span class="stage">{fault.stage}</span><span class="muted">{fault.id}</span>
          </span>
          <strong>{fault.title}</strong>
          <span class="muted watch">{fault.watchFor}</span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="row">
    <Button icon={Table} onclick={onskip}>Just inspect the buffers</Button>
    <span class="muted">or <a href="#/kernels">edit a kernel</a> and compare that</span>
  </p>
</div>

<style>
  .offer {
    display: grid;
    align-content: safe center;
    justify-items: center;
    gap: 24px;
    padding: 24px;
    overflow: auto;
  }
  header {
    display: grid;
    justify-items: center;
    gap: 8px;
    max-width: 64ch;
    text-align: center;
  }
  .icon {
    display: grid;
    padding: 12px;
    border-radius: var(--radius-large);
    background: var(--accent-soft);
    color: var(--accent);
  }
  h2 {
    font-size: 20px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(225px, 1fr));
    gap: 12px;
    width: min(100%, 1100px);
    padding: 0;
    list-style: none;
  }
  li button {
    display: flex;
    flex-direction: column;
    gap: 6px;
    width: 100%;
    height: 100%;
    padding: 14px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    text-align: left;
    transition: border-color 120ms;
  }
  li button:hover {
    border-color: var(--accent);
  }
  .stage {
    padding: 1px 7px;
    border-radius: 5px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  strong {
    font-size: 14px;
    line-height: 1.3;
  }
  .watch {
    font-size: 12px;
  }
</style>
