<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import X from '@lucide/svelte/icons/x';
  import type { ShipState } from '../../../protocol/battle.ts';
  import { engine } from '../../connection/engine.svelte.ts';
  import { TEAM_NAMES } from '../../theme/teams.ts';
  import Badge from '../../ui/Badge.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { HULL_SHAPES } from '../view/hulls.ts';
  import { viewpoint } from '../view/viewpoint.svelte.ts';

  let { ship }: { ship: ShipState } = $props();

  const full = $derived(engine.catalogue?.hullClasses[ship.hullClass]);
  const shape = $derived(HULL_SHAPES[ship.hullClass]);
</script>

<section class="overlay numeric" aria-label="Selected ship" style:--team="var(--team-{ship.team})">
  <header class="row">
    <svg viewBox="-90 -90 180 180" aria-hidden="true">
      <g transform="rotate({ship.heading})">
        <path d={shape.outline} />
        <path d={shape.detail} class="detail" />
      </g>
    </svg>
    <div>
      <h2>Ship {ship.id}</h2>
      <p>{TEAM_NAMES[ship.team]} {full?.name}</p>
    </div>
    <IconButton
      icon={LocateFixed}
      label="Follow"
      pressed={viewpoint.follow}
      onclick={() => (viewpoint.follow = !viewpoint.follow)}
    />
    <IconButton icon={X} label="Let go of the ship" keys="Escape" onclick={() => viewpoint.select(null)} />
  </header>
  {#if ship.lostSignal}
    <p><Badge tone="warn">Signal lost</Badge> <span class="muted">Its block is beyond repair.</span></p>
  {:else if ship.hull === 0}
    <p><Badge tone="wrong">Destroyed</Badge></p>
  {:else}
    <dl>
      {#each [['Hull', ship.hull, full?.hull], ['Shield', ship.shield, full?.shield]] as const as [name, left, most = 1] (name)}
        <dt>{name}</dt>
        <dd class="gauge" style:--left="{(100 * left) / most}%">{left} of {most}</dd>
      {/each}
      <dt>Place</dt>
      <dd>{ship.x.toFixed(2)}, {ship.y.toFixed(2)}</dd>
      <dt>Heading</dt>
      <dd>{ship.heading.toFixed(1)}°</dd>
      <dt>Speed</dt>
      <dd>{ship.speed.toFixed(3)} cells a frame</dd>
    </dl>
  {/if}
</section>

<style>
  section {
    top: 78px;
    left: 10px;
    display: grid;
    gap: 8px;
    width: 254px;
    padding: 8px 8px 12px 12px;
    font-size: 12px;
  }
  header {
    gap: 2px;
  }
  header div {
    flex: 1;
  }
  h2 {
    font-size: 13px;
  }
  header p {
    color: var(--team);
  }
  svg {
    width: 38px;
    margin-right: 6px;
    fill: color-mix(in srgb, var(--team) 35%, transparent);
    stroke: var(--team);
    stroke-linejoin: round;
    stroke-width: 6;
  }
  .detail {
    fill: white;
    stroke: none;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 3px 14px;
    padding-right: 4px;
  }
  dt {
    color: var(--text-muted);
  }
  dd {
    text-align: right;
  }
  .gauge {
    position: relative;
  }
  .gauge::before {
    position: absolute;
    top: 7px;
    left: 0;
    width: 92px;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--team) var(--left), var(--border-strong) 0);
    content: '';
  }
</style>
