<script lang="ts">
  import type { FaultInfo } from '../../protocol/catalogue.ts';
  import { playback } from '../battle/timeline/playback.svelte.ts';
  import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import Status from '../ui/Status.svelte';
  import Comparison from './Comparison.svelte';
  import FaultOffer from './FaultOffer.svelte';

  /** Early enough that the differences are still spreading. */
  const MOST_OPENING_FRAMES = 10;

  // Once started it stays, so that switching the last fault off shows the two battles agree.
  let started = $state(false);
  $effect.pre(() => {
    const { faults = [], edits = {} } = playback.setup ?? {};
    if (faults.length || Object.keys(edits).length) started = true;
  });

  function trigger({ id, trigger: { scenario, frames } }: FaultInfo) {
    viewpoint.select(null);
    viewpoint.lookFrom(null);
    return playback.configure({ scenario, faults: [id] }, Math.min(frames, MOST_OPENING_FRAMES));
  }
</script>

{#if !engine.catalogue || !playback.setup}
  <Status kind="loading" title="Opening Compare" />
{:else if started}
  <Comparison catalogue={engine.catalogue} setup={playback.setup} />
{:else}
  <FaultOffer faults={engine.catalogue.faults} onchoose={trigger} onskip={() => (started = true)} />
{/if}
