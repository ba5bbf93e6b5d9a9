<script lang="ts">
  import type { ComparePicture, StageWiring } from '../../protocol/compare.ts';
  import { playback } from '../battle/timeline/playback.svelte.ts';
  import { query } from '../connection/query.svelte.ts';
  import BufferTable from '../inspector/BufferTable.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Status from '../ui/Status.svelte';
  import Select from '../ui/Select.svelte';
  import { compareApi, type Focus } from './focus.svelte.ts';

  let {
    picture,
    wiring,
    focus,
  }: { picture: ComparePicture | undefined; wiring: StageWiring[]; focus: Focus } = $props();

  /** Pixels that hold a button for every buffer of the stage that has most. */
  const WIDE = 970;

  let width = $state(0);
  const { inputs, outputs } = $derived(
    wiring.find(({ stage }) => stage === focus.stage) ?? { inputs: [], outputs: [] },
  );
  const stages = $derived(wiring.map(({ stage }) => ({ value: stage, label: stage })));
  const optionsOf = (buffers: string[], verb = '') =>
    buffers.map((value) => ({ value, label: verb + value }));
  const ran = $derived(picture?.stages.includes(focus.stage));

  // A pan brings new pictures of the same frame, which are no reason to read again.
  const shown = $derived(
    picture && JSON.stringify([picture.chosen.stats, picture.corrected.stats.hash, picture.wrong]),
  );
  const inspected = query(() => (shown && ran ? compareApi.inspectBuffer(focus.buffer) : undefined));

  function chooseStage(stage: string) {
    const { outputs } = wiring.find((of) => of.stage === stage)!;
    const buffer = outputs.find((name) => picture?.wrong[name]) ?? outputs[0];
    return focus.open(stage, buffer, picture?.wrong[buffer]);
  }
</script>

{#snippet description()}
  {const about = $derived(ran ? inspected.value?.about : '')}
  <span class="about muted" title={about}>{about}</span>
{/snippet}

<section aria-label="Buffer inspector" bind:clientWidth={width}>
  <header class="row">
    <div class="stage">
      <Select label="Stage" hideLabel options={stages} value={focus.stage} onchange={chooseStage} />
    </div>
    {#if width < WIDE}
      <div class="buffer">
        <Select
          label="Buffer"
          hideLabel
          options={[...optionsOf(inputs, 'reads '), ...optionsOf(outputs, 'writes ')]}
          bind:value={focus.buffer}
        />
      </div>
      {@render description()}
    {:else}
      {#each [['Reads', inputs], ['Writes', outputs]] as const as [label, buffers] (label)}
        {#if buffers.length}
          <div class="row">
            <span class="eyebrow" aria-hidden="true">{label}</span>
            <Segmented {label} options={optionsOf(buffers)} bind:value={focus.buffer} />
          </div>
        {/if}
      {/each}
    {/if}
  </header>
  {#if picture && !ran}
    {const frame = $derived(focus.stage === 'spawn' ? 0 : 1)}
    <div class="row idle">
      <span class="muted">
        The {focus.stage} stage {frame ? 'does not run in frame 0' : 'runs only in frame 0'}.
      </span>
      <Button onclick={() => playback.seek(frame)}>Go to frame {frame}</Button>
    </div>
  {:else if picture && inspected.error}
    <Status
      kind="error"
      title="The buffer could not be read"
      detail={inspected.error.message}
      retry={inspected.retry}
    />
  {:else if picture && inspected.value}
    {const { table, locatable } = $derived(inspected.value)}
    <BufferTable
      {table}
      bind:row={() => Math.max(0, Math.min(focus.row, table.rows - 1)), (row) => (focus.row = row)}
      readPage={(first, count) => compareApi.bufferPage({ buffer: table.name, first, count })}
      nextDifference={(from) => compareApi.nextBufferDifference({ buffer: table.name, from })}
      exportCsv={() => compareApi.exportBuffer(table.name)}
      link={locatable ? { label: 'Show on the map', open: (row) => focus.showOnMap(row, true) } : undefined}
    >
      {#if width >= WIDE}{@render description()}{/if}
    </BufferTable>
  {:else}
    <p class="row idle muted">The buffers come once both battles run.</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--surface);
  }
  header {
    gap: 12px;
    padding: 8px 12px 0;
    white-space: nowrap;
  }
  .buffer {
    flex: 0 0 180px;
  }
  .stage {
    flex: 0 0 108px;
  }
  .about {
    flex: 1 1 0;
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .idle {
    justify-content: center;
  }
</style>
