<script lang="ts">
  import type { FrameStats } from '../../../protocol/battle.ts';
  import { engine } from '../../connection/engine.svelte.ts';
  import { TEAM_NAMES } from '../../theme/teams.ts';
  import { formatCount } from '../../ui/format.ts';

  let { stats }: { stats: FrameStats } = $props();

  const teams = $derived(TEAM_NAMES.slice(0, engine.setup?.scenario.teams));
</script>

<section class="overlay numeric" aria-label="Fleets">
  <dl>
    {#each teams as name, team (name)}
      <div style:--team="var(--team-{team})">
        <dt>{name}</dt>
        <dd>{formatCount(stats.alive[team])}</dd>
      </div>
    {/each}
  </dl>
  <div class="shares">
    {#each teams as name, team (name)}
      <span style:flex-grow={stats.alive[team]} style:background="var(--team-{team})"></span>
    {/each}
  </div>
</section>

<style>
  section {
    top: 10px;
    left: 10px;
    padding: 7px 12px 10px;
    pointer-events: none;
  }
  dl {
    display: flex;
    gap: 14px;
  }
  dt {
    min-width: 48px;
    color: var(--team);
    font-size: 11px;
    font-weight: 600;
  }
  dd {
    font-size: 16px;
    font-weight: 600;
    line-height: 1.2;
  }
  .shares {
    display: flex;
    gap: 2px;
    height: 3px;
    margin-top: 6px;
  }
  span {
    border-radius: 2px;
  }
</style>
