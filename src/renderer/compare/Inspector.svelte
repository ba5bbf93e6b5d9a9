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

  const { inputs = [], outputs = [] } = $derived(
    wiring.find(({ stage }) => stage === focus.stage) ?? {},
  ) as Partial<StageWiring>;
  const stages = $derived(wiring.map(({ stage }) => ({ value: stage, label: stage })));
  const optionsOf = (buffers: string[]) => buffers.map((value) => ({ value, label: value }));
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

<section aria-label="Buffer inspector">
  <header class="row">
    <div class="stage">
      <Select label="Stage" hideLabel options={stages} value={focus.stage} onchange={chooseStage} />
    </div>
    {#each [['Reads', inputs], ['Writes', outputs]] as const as [label, buffers] (label)}
      {#if buffers.length}
        <div class="row">
          <span class="eyebrow" aria-hidden="true">{label}</span>
          <Segmented {label} options={optionsOf(buffers)} bind:value={focus.buffer} />
        </div>
      {/if}
    {/each}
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
    {const { table, about, locatable } = $derived(inspected.value)}
    <BufferTable
      {table}
      bind:row={() => Math.max(0, Math.min(focus.row, table.rows - 1)), (row) => (focus.row = row)}
      readPage={(first, count) => compareApi.bufferPage({ buffer: table.name, first, count })}
      nextDifference={(from) => compareApi.nextBufferDifference({ buffer: table.name, from })}
      exportCsv={() => compareApi.exportBuffer(table.name)}
      link={locatable ? { label: 'Show on the map', open: (row) => focus.showOnMap(row, true) } : undefined}
    >
      <span class="about" title={about}>{about}</span>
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
    gap: 14px;
    padding: 8px 12px 2px;
    margin-bottom: -2px;
    overflow-x: auto;
    white-space: nowrap;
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
