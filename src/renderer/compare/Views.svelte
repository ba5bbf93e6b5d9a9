<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from '../../protocol/battle.ts';
  import type { ComparePicture } from '../../protocol/compare.ts';
  import ReplayProgress from '../battle/timeline/ReplayProgress.svelte';
  import BattleView from '../battle/view/BattleView.svelte';
  import { toPixels } from '../battle/view/camera.ts';
  import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
  import ViewTools from '../battle/view/ViewTools.svelte';
  import { engine } from '../connection/engine.svelte.ts';
  import { formatCount } from '../ui/format.ts';
  import type { Focus } from './focus.svelte.ts';

  interface Props {
    picture: ComparePicture;
    overlaid: boolean;
    mark: Focus['mark'];
    /** A search shows its own progress. */
    searching: boolean;
    /** Goes at the bottom left. */
    children: Snippet;
  }

  let { picture, overlaid, mark, searching, children }: Props = $props();

  const changed = $derived([
    ...(engine.setup?.faults ?? []),
    ...Object.keys(engine.setup?.edits ?? {}).map((file) => file.split('/').at(-1)),
  ]);
  const title = $derived(
    changed.length > 2 ? `${changed.length} changed kernels` : changed.join(', ') || 'Chosen',
  );
  const differing = $derived(picture.wrong.received);
</script>

{#snippet caption(name: string, tone: string, { stats, selected }: Picture, note?: string)}
  <div class="caption numeric" data-tone={tone}>
    <p class="row">
      <strong>{name}</strong>
      {#if note}<span class="muted">{note}</span>{/if}
      {#each stats.alive.slice(0, engine.setup?.scenario.teams) as alive, team (team)}
        <span style:color="var(--team-{team})">{formatCount(alive)}</span>
      {/each}
    </p>
    {#if selected}
      <p class="muted">
        Ship {selected.id}:
        {#if selected.lostSignal}signal lost{:else if selected.hull}hull {selected.hull}, shield {selected.shield}{:else}destroyed{/if}
      </p>
    {/if}
  </div>
{/snippet}

{#snippet marker()}
  {#if mark}
    {const at = $derived(toPixels(viewpoint.camera, viewpoint, mark.place))}
    <div class={['mark', { flipped: at.x > viewpoint.width - 170 }]} style:translate="{at.x}px {at.y}px">
      <code>{mark.label}</code>
    </div>
  {/if}
{/snippet}

<div class={['views', { overlaid }]} data-theme="dark">
  <div class="corrected" inert={overlaid}>
    <BattleView
      label="The corrected battle"
      layer={picture.corrected.layer}
      ship={picture.corrected.selected}
    />
  </div>
  <div class="chosen">
    <BattleView label="The chosen battle" layer={picture.chosen.layer} ship={picture.chosen.selected} />
  </div>
  <div class="corrected over">
    {#if !overlaid}
      {@render marker()}
      <div class="overlay captions">{@render caption('Corrected', 'right', picture.corrected)}</div>
    {/if}
    <div class="overlay layout">{@render children()}</div>
  </div>
  <div class="chosen over">
    {@render marker()}
    <div class="overlay captions">
      {@render caption(
        title,
        changed.length ? 'wrong' : 'neutral',
        picture.chosen,
        overlaid ? 'in colour' : undefined,
      )}
      {#if overlaid}{@render caption('Corrected', 'right', picture.corrected, 'in grey')}{/if}
    </div>
    <p class="overlay row numeric count" data-tone={differing ? 'wrong' : 'right'}>
      {#if differing}<i></i>{formatCount(differing)}
        {differing === 1 ? 'ship differs' : 'ships differ'}{:else}No ship differs{/if}
    </p>
    <ViewTools />
  </div>
  <div class="over whole">
    {#if !searching}<ReplayProgress />{/if}
  </div>
</div>

<style>
  .views {
    display: grid;
    grid-template: 'corrected chosen' minmax(0, 1fr) / 1fr 1fr;
    gap: 2px;
    isolation: isolate;
    background: var(--border-strong);
  }
  .corrected {
    grid-area: corrected;
  }
  .chosen {
    grid-area: chosen;
  }
  .views > .whole,
  .overlaid > div {
    grid-area: 1 / 1 / 2 / 3;
  }
  /* Where the two agree, the brighter ship in colour hides its grey twin. */
  .overlaid > .corrected:not(.over) {
    z-index: 1;
    filter: grayscale(1) brightness(0.7);
    mix-blend-mode: lighten;
  }
  .over {
    position: relative;
    z-index: 2;
    overflow: hidden;
    pointer-events: none;
  }
  .over > :global(:is(.layout, .overlay:has(button))) {
    pointer-events: auto;
  }
  .captions {
    top: 10px;
    left: 10px;
    display: grid;
    gap: 4px;
    max-width: calc(100% - 20px);
    padding: 5px 11px;
    font-size: 12px;
  }
  .caption .row {
    flex-wrap: wrap;
    gap: 0 10px;
  }
  strong {
    color: var(--tone);
    font-size: 13px;
  }
  .layout {
    bottom: 10px;
    left: 10px;
    padding: 2px;
  }
  .count {
    bottom: 10px;
    left: 10px;
    gap: 7px;
    height: 36px;
    padding: 0 11px;
    color: var(--tone);
    font-size: 12px;
  }
  .overlaid .count {
    inset: 10px 10px auto auto;
  }
  i {
    width: 11px;
    height: 11px;
    border: 1.5px solid white;
    border-radius: 50%;
  }
  .mark {
    position: absolute;
    width: 38px;
    height: 38px;
    margin: -19px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    box-shadow: 0 0 0 2px #000a;
  }
  code {
    position: absolute;
    top: 7px;
    left: 42px;
    padding: 1px 7px;
    border-radius: 5px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .flipped code {
    inset: 7px 42px auto auto;
  }
</style>
