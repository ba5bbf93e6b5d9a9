import { battleApi, engine } from '../../connection/engine.svelte.ts';
import { query } from '../../connection/query.svelte.ts';
import { TEAM_NAMES } from '../../theme/teams.ts';
import type { FrameStats } from '../../../protocol/battle.ts';
import type { Lane } from './lane.ts';

const POINTS = 400;
const REFRESH_MILLISECONDS = 300;

/** The timeline's own lanes, kept up with play. Call it while a component starts. */
export function historyLanes(): () => Lane[] {
  const furthest = $derived(engine.battle?.furthest);
  const replaying = $derived(Boolean(engine.battle?.replay));
  let earliest = 0;

  const history = query(async () => {
    void [furthest, replaying, engine.setup];
    await new Promise((resolve) => setTimeout(resolve, earliest - performance.now()));
    earliest = performance.now() + REFRESH_MILLISECONDS;
    return battleApi.history({ points: POINTS });
  });

  const series = (label: string, token: string, read: (stats: FrameStats) => number) => ({
    label,
    colour: `var(${token})`,
    points: (history.value ?? []).map((stats) => ({ frame: stats.frame, value: read(stats) })),
  });
  const lanes = $derived([
    {
      label: 'Fleets',
      weight: 3,
      series: TEAM_NAMES.slice(0, engine.setup?.scenario.teams).map((name, team) =>
        series(name, `--team-${team}`, ({ alive }) => alive[team]),
      ),
    },
    { label: 'Shots', weight: 1, series: [series('Shots', '--text-muted', ({ shots }) => shots)] },
  ]);
  return () => lanes;
}
