<script lang="ts">
  import type { SpawnView } from '../../../protocol/lab-views.ts';
  import { TEAM_NAMES } from '../../theme/teams.ts';
  import { formatCount } from '../../ui/format.ts';
  import type { PictureProps } from '../labs.ts';
  import { dot, ink } from '../picture/ink.svelte.ts';
  import Plot from '../picture/Plot.svelte';
  import Sides from '../picture/Sides.svelte';

  let { result }: PictureProps<SpawnView> = $props();

  type Box = SpawnView['teams'][number]['region'];

  function scatter(
    context: CanvasRenderingContext2D,
    draws: Float32Array,
    [left, top, width, height]: Box,
    team: number,
  ) {
    const radius = Math.max(
      0.55,
      Math.min(2.5, 0.17 * Math.sqrt(Math.abs(width * height) / draws.length) * 1.4),
    );
    for (let at = 0; at < draws.length; at += 2) {
      dot(context, [left + draws[at] * width, top + draws[at + 1] * height], radius, ink().teams[team]);
    }
  }

  function drawMap(context: CanvasRenderingContext2D, width: number, height: number, { teams }: SpawnView) {
    teams.forEach(({ region, draws }, team) => {
      const box = region.map((share, at) => share * (at % 2 ? height : width)) as Box;
      context.globalAlpha = 0.09;
      context.fillStyle = ink().teams[team];
      context.fillRect(...box);
      context.globalAlpha = 1;
      scatter(context, draws, box, team);
    });
  }
</script>

<Sides {result}>
  {#snippet children(side, view)}
    <div class="frame">
      <Plot
        label="Map of the ships that the {side} kernel spawned"
        height={(width) => Math.min(300, width / view.aspect)}
        draw={(context, width, height) => drawMap(context, width, height, view)}
      />
    </div>
    <h4 class="eyebrow">Each ship's draw for y against its draw for x</h4>
    <div class="teams">
      {#each view.teams as { draws, correlation, chiSquare }, team (team)}
        <div data-tone={!chiSquare ? 'neutral' : chiSquare.uniform ? 'right' : 'wrong'}>
          <div class="frame">
            <Plot
              label="Draw against draw for {TEAM_NAMES[team]}"
              height={(width) => Math.min(120, width)}
              draw={(context, width, height) => scatter(context, draws, [0, 0, width, height], team)}
            />
          </div>
          <dl class="numeric">
            <dt>Correlation</dt>
            <dd>{correlation?.toFixed(3) ?? '–'}</dd>
            <dt>Chi-square</dt>
            <dd>{chiSquare ? formatCount(Math.round(chiSquare.value)) : '–'}</dd>
            <dt>Its limit</dt>
            <dd class="limit">{chiSquare ? Math.round(chiSquare.limit) : '–'}</dd>
          </dl>
        </div>
      {/each}
    </div>
  {/snippet}
</Sides>

<style>
  .frame {
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  h4 {
    margin-bottom: -6px;
  }
  .teams {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: space-between;
    margin-top: 5px;
    font-size: clamp(10px, 0.85vw, 12px);
    white-space: nowrap;
  }
  dt {
    color: var(--text-muted);
  }
  dd {
    color: var(--tone);
    font-weight: 600;
    text-align: right;
  }
  .limit {
    color: var(--text-muted);
    font-weight: 400;
  }
</style>
