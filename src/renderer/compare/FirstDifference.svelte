<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import type { Catalogue } from '../../protocol/catalogue.ts';
  import type { ComparePicture } from '../../protocol/compare.ts';
  import type { Setup } from '../../protocol/setup.ts';
  import FaultSwitch from '../battle/panels/FaultSwitch.svelte';
  import { battleApi, engine } from '../connection/engine.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/format.ts';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Progress from '../ui/Progress.svelte';
  import FindingCard from './FindingCard.svelte';
  import { SEARCH_FRAMES, type Focus } from './focus.svelte.ts';

  interface Props {
    picture: ComparePicture | undefined;
    catalogue: Catalogue;
    setup: Setup;
    focus: Focus;
    onfind(): void;
  }

  let { picture, catalogue, setup, focus, onfind }: Props = $props();

  const first = $derived(picture?.first);
  const replay = $derived(engine.battle?.replay);
  const faults = $derived(catalogue.faults.filter(({ id }) => setup.faults.includes(id)));
  const suspects = $derived(faults.filter(({ stage }) => stage === first?.stage));
  const dormant = $derived(faults.filter(({ id }) => engine.battle?.dormant[id]));
</script>

<Panel title="First difference" flat>
  <div class="row find">
    <Button variant="primary" icon={ScanSearch} disabled={!picture} aria-keyshortcuts="J" onclick={onfind}>
      Find first difference
    </Button>
  </div>
  {#if focus.searching && replay && !first}
    <div class="search">
      <span class="muted numeric">Comparing to frame {formatCount(replay.target)}</span>
      <Button small onclick={() => battleApi.cancelReplay()}>Cancel</Button>
      <Progress label="Search" value={replay.done} />
    </div>
  {:else if picture && !first}
    <Notice tone="right">
      No difference in {picture.comparedTo ? `frames 0 to ${formatCount(picture.comparedTo)}` : 'frame 0'}.
      <span class="muted">A search runs {formatCount(SEARCH_FRAMES)} frames further.</span>
    </Notice>
    {#each dormant as fault (fault.id)}<FaultSwitch {fault} faults={setup.faults} />{/each}
  {/if}
  <div aria-live="polite">
    {#if picture && first}
      <FindingCard finding={first}>
        <div class="row links">
          {#if first.element && first.stage !== 'histogram'}
            <Button small icon={Crosshair} onclick={() => focus.findFirst(picture.comparedTo, true)}>
              Zoom to it
            </Button>
          {/if}
          <a href="#/kernels/{first.stage}">Edit the kernel</a>
          {#if suspects.length === 1}<a href="#/labs/{first.stage}/{suspects[0].id}">Lesson</a>{/if}
        </div>
      </FindingCard>
    {/if}
  </div>
</Panel>

<style>
  .find {
    display: grid;
  }
  .search {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 6px;
  }
  .search > :global(:last-child) {
    grid-column: 1 / -1;
  }
  .links {
    flex-wrap: wrap;
    gap: 4px 12px;
    font-size: 12px;
  }
</style>
