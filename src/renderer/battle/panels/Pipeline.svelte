<script lang="ts">
  import type { Catalogue } from '../../../protocol/catalogue.ts';
  import type { Setup } from '../../../protocol/setup.ts';
  import { engine } from '../../connection/engine.svelte.ts';
  import { useCommands } from '../../ui/commands.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { playback } from '../timeline/playback.svelte.ts';
  import FaultSwitch from './FaultSwitch.svelte';

  let { catalogue, setup }: { catalogue: Catalogue; setup: Setup } = $props();

  const TIMES_REFRESH_MILLISECONDS = 500;
  const STATES = { right: 'Corrected', wrong: 'Buggy', warn: 'Edited' };
  const MASTER = [
    { value: false, label: 'Corrected', tone: 'right' },
    { value: true, label: 'Buggy', tone: 'wrong' },
  ] as const;

  // Figures that changed at every frame could not be read.
  let times = $state.raw<Record<string, number>>({});
  $effect(() => {
    const timer = setInterval(
      () => (times = engine.battle?.stageMicroseconds ?? {}),
      TIMES_REFRESH_MILLISECONDS,
    );
    return () => clearInterval(timer);
  });

  const slowest = $derived(Math.max(1, ...Object.values(times)));
  const all = $derived(catalogue.faults.map(({ id }) => id));
  const master = $derived(
    setup.faults.length === 0 ? false : setup.faults.length === all.length || undefined,
  );

  const setAll = (buggy?: boolean) => playback.configure({ faults: buggy ? all : [] });
  useCommands('Pipeline', [
    { id: 'master', title: 'All buggy or all corrected', keys: ['B'], run: () => setAll(master === false) },
  ]);

  const formatTime = (microseconds: number) =>
    microseconds < 1000
      ? `${microseconds.toFixed(microseconds < 100 ? 1 : 0)} µs`
      : `${(microseconds / 1000).toFixed(1)} ms`;
</script>

<Panel title="Pipeline" flat>
  {#snippet actions()}<Segmented
      label="Every stage"
      options={MASTER}
      value={master}
      onchange={setAll}
    />{/snippet}
  <ol class="stages" data-tour="pipeline">
    {#each catalogue.stages as stage (stage)}
      {const faults = $derived(catalogue.faults.filter((fault) => fault.stage === stage))}
      {const edited = $derived(Object.keys(setup.edits).some((file) => file.startsWith(`${stage}/`)))}
      {const tone = $derived(
        edited ? 'warn' : faults.some(({ id }) => setup.faults.includes(id)) ? 'wrong' : 'right',
      )}
      <li data-tone={tone}>
        <div class="row stage">
          <h3><a href="#/kernels/{stage}" aria-label="{stage} kernels">{stage}</a></h3>
          <span class="state">{STATES[tone]}</span>
          {#if stage in times}
            <span class="bar" style:--share="{(100 * times[stage]) / slowest}%"></span>
            <span class="time numeric muted">{formatTime(times[stage])}</span>
          {/if}
        </div>
        {#each faults as fault (fault.id)}<FaultSwitch {fault} faults={setup.faults} />{/each}
      </li>
    {/each}
  </ol>
</Panel>

<style>
  ol {
    border-radius: var(--radius);
  }
  li:not(:last-child) {
    padding-bottom: 7px;
  }
  .stage {
    height: 24px;
  }
  h3 {
    font: 600 13px var(--mono);
  }
  .state {
    flex: 1;
    color: var(--tone);
    font-size: 11px;
    font-weight: 550;
  }
  a {
    color: inherit;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  .bar {
    width: 56px;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--border) 0);
  }
  .time {
    width: 50px;
    font-size: 11px;
    text-align: right;
    white-space: nowrap;
  }
</style>
