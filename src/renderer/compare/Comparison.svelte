<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue } from '../../protocol/catalogue.ts';
  import type { ComparePicture } from '../../protocol/compare.ts';
  import type { Setup } from '../../protocol/setup.ts';
  import { route } from '../app/route.svelte.ts';
  import Transport from '../battle/timeline/Transport.svelte';
  import { pictures } from '../battle/view/pictures.svelte.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import { query } from '../connection/query.svelte.ts';
  import { session, sessionApi } from '../session/session.svelte.ts';
  import { useCommands } from '../ui/commands.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Split from '../ui/Split.svelte';
  import ChosenKernels from './ChosenKernels.svelte';
  import FirstDifference from './FirstDifference.svelte';
  import { compareApi, Focus } from './focus.svelte.ts';
  import Inspector from './Inspector.svelte';
  import Joining from './Joining.svelte';
  import { differenceLanes } from './lanes.svelte.ts';
  import Stages from './Stages.svelte';
  import Views from './Views.svelte';

  let { catalogue, setup }: { catalogue: Catalogue; setup: Setup } = $props();

  const READABLE_MILLISECONDS = 400;
  const LAYOUT_KEY = 'compare overlaid';
  const LAYOUTS = [
    { value: false, label: 'Side by side' },
    { value: true, label: 'Overlaid' },
  ];

  const joining = query(() => compareApi.startComparing());
  $effect(() => () => void compareApi.stopComparing());
  const wiring = query(() => compareApi.stageWiring());
  const stream = pictures<ComparePicture>(compareApi.lookAtBoth, 'comparePicture');
  const comparing = $derived(engine.battle?.comparing);
  const picture = $derived(comparing ? stream.latest : undefined);

  // Figures that changed at every frame could not be read, and reading buffers that often would slow the battle.
  let readable = $state.raw<ComparePicture>();
  let readableAt = 0;
  const playing = $derived(engine.battle?.playing);
  $effect(() => {
    if (picture && playing && performance.now() - readableAt < READABLE_MILLISECONDS) return;
    [readable, readableAt] = [picture, performance.now()];
  });
  const lanes = differenceLanes(() => readable);

  const focus = new Focus();
  const findFirst = () => picture && !focus.searching && focus.findFirst(picture.comparedTo);
  const ready = $derived(Boolean(picture) && !engine.battle?.replay);
  let findsOnArrival = route.path === 'first';
  $effect(() => {
    if (!ready || !findsOnArrival) return;
    findsOnArrival = false;
    untrack(findFirst);
  });

  let overlaid = $derived(session.settings?.layout[LAYOUT_KEY] === 'true');
  const overlay = (on: boolean) =>
    sessionApi.updateSettings({ layout: { [LAYOUT_KEY]: String((overlaid = on)) } });

  useCommands('Compare', [
    { id: 'find-first', title: 'Find the first difference', keys: ['J'], run: findFirst },
    { id: 'overlay', title: 'Side by side or overlaid', keys: ['V'], run: () => overlay(!overlaid) },
  ]);
</script>

<Split label="the findings" side="right" size={Math.min(340, innerWidth * 0.29)} min={280}>
  <Split label="the inspector" side="bottom" size={Math.round(innerHeight * 0.32)} min={130}>
    <div class="battles">
      {#if picture}
        <Views {picture} {overlaid} mark={focus.mark} searching={focus.searching}>
          <Segmented label="Layout" options={LAYOUTS} value={overlaid} onchange={overlay} />
        </Views>
      {:else}
        <Joining {joining} />
      {/if}
      <Transport extra={lanes()} />
    </div>
    {#snippet pane()}<Inspector picture={readable} wiring={wiring.value ?? []} {focus} />{/snippet}
  </Split>
  {#snippet pane()}
    <div class="side">
      <FirstDifference picture={readable} {catalogue} {setup} {focus} onfind={findFirst} />
      <Stages picture={readable} wiring={wiring.value ?? []} {focus} />
      <ChosenKernels {catalogue} {setup} />
    </div>
  {/snippet}
</Split>

<style>
  .battles {
    display: grid;
    grid-template: minmax(0, 1fr) clamp(128px, 17vh, 170px) / minmax(0, 1fr);
  }
  .side {
    overflow-y: auto;
    contain: strict;
    background: var(--surface);
  }
</style>
