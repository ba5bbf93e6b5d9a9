<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import type { FaultInfo } from '../../../protocol/catalogue.ts';
  import { engine } from '../../connection/engine.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { playback } from '../timeline/playback.svelte.ts';
  import { viewpoint } from '../view/viewpoint.svelte.ts';

  let { fault, faults }: { fault: FaultInfo; faults: string[] } = $props();

  const buggy = $derived(faults.includes(fault.id));
  const dormant = $derived(engine.battle?.dormant[fault.id]);

  const flip = (on: boolean) =>
    playback.configure({ faults: on ? [...faults, fault.id] : faults.filter((id) => id !== fault.id) });

  async function trigger() {
    await playback.configure({ scenario: fault.trigger.scenario, faults: [fault.id] }, fault.trigger.frames);
    viewpoint.select(null);
    viewpoint.lookFrom(null);
  }
</script>

<div role="group" aria-label={fault.id}>
  <div class="row">
    <span class="title">{fault.title}</span>
    <Switch label="Buggy: {fault.id}" hideLabel tone="wrong" checked={buggy} onchange={flip} />
  </div>
  {#if buggy}
    <div class="note" data-tone={dormant ? 'warn' : 'wrong'}>
      <p><strong>{dormant ? 'Dormant' : 'Watch for'}:</strong> {dormant ?? fault.watchFor}</p>
      <div class="row links">
        <Button small icon={Zap} onclick={trigger}>{dormant ? 'Trigger it' : 'Run its scenario'}</Button>
        <a href="#/labs/{fault.stage}/{fault.id}">Lesson: {fault.id}</a>
      </div>
    </div>
  {/if}
</div>

<style>
  .row {
    min-height: 26px;
    font-size: 12px;
  }
  .title {
    flex: 1;
    line-height: 1.25;
  }
  .note {
    margin: 2px 0 6px;
    padding: 7px 9px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    font-size: 12px;
  }
  strong {
    color: var(--tone);
  }
  .links {
    flex-wrap: wrap;
    gap: 2px 8px;
    justify-content: space-between;
    margin-top: 5px;
  }
</style>
