<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { FaultInfo } from '../../protocol/catalogue.ts';
  import { describeTable } from '../../protocol/import.ts';
  import { SIDES, type LabResult } from '../../protocol/labs.ts';
  import { navigate } from '../app/route.svelte.ts';
  import WgslDiff from '../code/WgslDiff.svelte';
  import { query } from '../connection/query.svelte.ts';
  import { useCommands } from '../ui/commands.svelte.ts';
  import { download } from '../ui/files.svelte.ts';
  import Menu from '../ui/Menu.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Progress from '../ui/Progress.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Status from '../ui/Status.svelte';
  import DataControls from './DataControls.svelte';
  import { labApi, type Lab, type LabOptions } from './labs.ts';
  import Lesson from './Lesson.svelte';
  import { OwnData } from './own-data.svelte.ts';
  import Passes from './passes/Passes.svelte';
  import { paintAsPng } from './picture/paint.ts';
  import SizeControl from './SizeControl.svelte';

  let { lab, faults, fault }: { lab: Lab; faults: FaultInfo[]; fault: FaultInfo } = $props();

  let size = $state<number>();
  let options = $state<LabOptions>({});
  let picture = $state<HTMLElement>();
  let code = $state<HTMLElement>();
  // svelte-ignore state_referenced_locally
  const data = new OwnData(lab.id);
  const uploaded = $derived(data.file !== undefined);

  const run = query(() => {
    if (data.loading || data.reply?.problem) return undefined;
    const request = { lab: lab.id, fault: fault.id, size, options: $state.snapshot(options), uploaded };
    const read = data.reply?.summary;
    return labApi
      .runLab(request)
      .then((result) => ({ result: result as LabResult<never, never>, read, ...request }));
  });
  const busy = $derived(run.loading || data.loading);
  // A result for other data must not stand under the name of this file.
  const shown = $derived(
    run.value?.read === data.reply?.summary && run.value?.uploaded === uploaded ? run.value : undefined,
  );
  const problem = $derived(data.reply?.problem ?? (busy ? undefined : run.error?.message));

  const exports = [
    {
      id: 'export-png',
      title: 'Picture as PNG',
      keys: ['Mod+E'],
      run: async () =>
        picture &&
        download(await paintAsPng(picture, `${fault.title} (${fault.id})`), `${lab.id}-${fault.id}.png`),
    },
    ...SIDES.map((side) => ({
      id: `export-${side}-csv`,
      title: `${side === 'buggy' ? 'Buggy' : 'Corrected'} result as CSV`,
      run: async () => shown && download(await labApi.exportLab(side)),
    })),
  ];
  useCommands('Labs', exports);
</script>

<div class="page" aria-busy={busy}>
  <div class="work">
    <header>
      <p class="muted">From a bug report · {fault.lesson.report}</p>
      <h2>{fault.title}</h2>
      {#if faults.length > 1}
        <Segmented
          label="Fault"
          options={faults.map(({ id }) => ({ value: id, label: id }))}
          value={fault.id}
          onchange={(id) => navigate(`labs/${lab.id}/${id}`)}
        />
      {/if}
      <Menu
        label="Save result"
        icon={Download}
        variant="default"
        items={shown && !problem ? exports : ['There is no result yet']}
      />
    </header>

    <div class="toolbar">
      {#if !uploaded}
        <SizeControl {...lab.size} value={size ?? shown?.result.size ?? 0} onchange={(to) => (size = to)} />
      {/if}
      {#if lab.Controls}<lab.Controls bind:options {uploaded} />{/if}
      <span class="gap">
        {#if busy}<Spinner />{/if}
      </span>
      {#if lab.columns}<DataControls {data} labels={lab.columns} />{/if}
    </div>

    {#if problem}<Notice tone="wrong">{uploaded ? `${data.file?.name}: ` : ''}{problem}</Notice>{/if}
    {#if shown}
      <div class={['picture', { stale: problem }]} bind:this={picture}>
        <lab.Picture result={shown.result} fault={shown.fault} bind:options />
        {#if shown.read || shown.result.notes.length}
          <p class="muted notes">
            {shown.read ? describeTable(shown.read) : ''}
            {shown.result.notes.join(' ')}
          </p>
        {/if}
      </div>
    {:else if !problem}
      <div class="waiting">
        <Status kind="loading" title={data.loading ? `Reading ${data.file?.name}` : 'Running both kernels'}>
          {#if data.loading}<div class="progress">
              <Progress label="Read so far" value={data.sent} />
            </div>{/if}
        </Status>
      </div>
    {/if}
  </div>

  <Lesson
    {fault}
    onexplain={() => code?.scrollIntoView({ behavior: prefersReducedMotion.current ? 'instant' : 'smooth' })}
  />

  {#if shown}
    <div class="work code" bind:this={code}>
      <Panel title="The WGSL that ran">
        {#each shown.result.diffs as diff (diff.file)}<WgslDiff {...diff} />{/each}
      </Panel>
      {#key shown}<Passes steps={shown.result.steps} />{/key}
    </div>
  {/if}
</div>

<style>
  .page {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1200px) clamp(250px, 24vw, 360px);
    justify-content: center;
    gap: 14px 20px;
    padding: 18px 24px 24px;
    overflow: auto;
  }
  .page > :global(aside) {
    grid-area: 1 / 2 / 3;
  }
  .work,
  .picture {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
  }
  header,
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 8px 12px;
  }
  header {
    align-items: center;
    row-gap: 2px;
  }
  header > p {
    width: 100%;
  }
  h2 {
    flex: 1 1 200px;
    font-size: clamp(20px, 1.7vw, 24px);
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
  .toolbar > :global(div:has(> label)) {
    flex: 100 1 80px;
    max-width: 120px;
  }
  .gap {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 14px;
    height: var(--control);
  }
  .code {
    scroll-margin-top: 14px;
  }
  .stale {
    filter: grayscale(1);
  }
  .notes {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  .progress {
    width: 240px;
  }
  .waiting {
    display: grid;
    height: 360px;
  }
</style>
