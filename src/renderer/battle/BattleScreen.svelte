<script lang="ts">
  import { battleApi, engine } from '../connection/engine.svelte.ts';
  import Tour from '../tour/Tour.svelte';
  import Split from '../ui/Split.svelte';
  import Histograms from './panels/Histograms.svelte';
  import Pipeline from './panels/Pipeline.svelte';
  import Scenario from './panels/Scenario.svelte';
  import FaultBanner from './overlays/FaultBanner.svelte';
  import Fleets from './overlays/Fleets.svelte';
  import Outcome from './overlays/Outcome.svelte';
  import Readout from './overlays/Readout.svelte';
  import ShipCard from './overlays/ShipCard.svelte';
  import { playback } from './timeline/playback.svelte.ts';
  import ReplayProgress from './timeline/ReplayProgress.svelte';
  import Transport from './timeline/Transport.svelte';
  import BattleView from './view/BattleView.svelte';
  import { pictures } from './view/pictures.svelte.ts';
  import ViewTools from './view/ViewTools.svelte';

  const stream = pictures(battleApi.look, 'picture');
  const picture = $derived(stream.latest);
</script>

<Split label="the side panel" side="right" size={330} min={290}>
  <Split label="the timeline" side="bottom" size={150} min={110}>
    <BattleView label="The battle" layer={picture?.layer} ship={picture?.selected}>
      {#if picture}
        <Fleets stats={picture.stats} />
        <FaultBanner /><Readout stats={picture.stats} />
        {#if picture.selected}<ShipCard ship={picture.selected} />{/if}
        <Outcome stats={picture.stats} />
        <Tour />
      {/if}
      <ViewTools />
      <ReplayProgress />
    </BattleView>
    {#snippet pane()}<Transport />{/snippet}
  </Split>
  {#snippet pane()}
    <div class="side">
      {#if engine.catalogue && playback.setup}
        <Pipeline catalogue={engine.catalogue} setup={playback.setup} />
        <Histograms histograms={picture?.histograms ?? []} />
        <Scenario catalogue={engine.catalogue} scenario={playback.setup.scenario} />
      {/if}
    </div>
  {/snippet}
</Split>

<style>
  .side {
    overflow-y: auto;
    contain: strict;
    background: var(--surface);
  }
</style>
