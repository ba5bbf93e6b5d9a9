<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { FrameStats } from '../../../protocol/battle.ts';
  import { engine } from '../../connection/engine.svelte.ts';
  import { TEAM_NAMES } from '../../theme/teams.ts';
  import Button from '../../ui/Button.svelte';
  import { formatCount } from '../../ui/format.ts';
  import { playback } from '../timeline/playback.svelte.ts';

  let { stats }: { stats: FrameStats } = $props();

  const outcome = $derived(engine.battle?.outcome);
</script>

{#if engine.setup?.scenario.ships === 0}
  <div class="overlay" role="status">
    <strong>Empty space</strong>
    <p class="muted">This scenario has no ships. Add some in the Scenario panel.</p>
  </div>
{:else if outcome?.frame && stats.frame >= outcome.frame && !engine.battle?.playing}
  {const { winner } = $derived(outcome)}
  <div class="overlay" role="status">
    <strong style:color={winner === null ? undefined : `var(--team-${winner})`}>
      {winner === null ? 'No fleet survives' : `${TEAM_NAMES[winner]} wins`}
    </strong>
    <p class="muted">
      Frame {formatCount(outcome.frame)}{winner === null
        ? ''
        : `, with ${formatCount(stats.alive[winner])} left`}
    </p>
    <Button icon={RotateCcw} onclick={playback.restart}>Watch again</Button>
  </div>
{/if}

<style>
  div {
    top: 30%;
    left: 50%;
    display: grid;
    justify-items: center;
    padding: 16px 32px 20px;
    animation: appear 200ms ease-out;
    translate: -50% -50%;
  }
  strong {
    font-size: 22px;
    letter-spacing: -0.02em;
  }
  p:not(:last-child) {
    margin-bottom: 12px;
  }
</style>
