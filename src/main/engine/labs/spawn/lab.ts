import { z } from 'zod';
import { CELL, FULL_TURN, RECORD_BYTES, RECORD_WORDS } from '../../../../../kernels/battle/records.ts';
import { readShip } from '../../../../../kernels/battle/ship.ts';
import { mapOf } from '../../../../../kernels/simulation/scenario.ts';
import { spawnRoster } from '../../../../../kernels/spawn/reference.ts';
import { regionsOf } from '../../../../../kernels/spawn/regions.ts';
import { createSpawn } from '../../../../../kernels/spawn/spawn.ts';
import type { SpawnView, TeamStatistics } from '../../../../protocol/lab-views.ts';
import { LIMITS } from '../../../../protocol/limits.ts';
import { scenarioSchema } from '../../../../protocol/setup.ts';
import { findDifference } from '../../checker/checker.ts';
import { LAYOUTS } from '../../compare/layouts.ts';
import { csvOf } from '../csv.ts';
import { defineLab } from '../lab.ts';
import { evenly } from '../sample.ts';
import { statisticsOf } from './statistics.ts';

const SHOWN_SHIPS = 12_000;

function summaryOf(teams: TeamStatistics[]): string {
  if (teams.some(({ chiSquare }) => !chiSquare)) return 'There are too few ships to test for an even spread.';
  const correlations = teams.map(({ correlation }) => correlation?.toFixed(3)).join(', ');
  const uneven = teams.filter(({ chiSquare }) => !chiSquare!.uniform).length;
  const spread = uneven ? `${uneven} of ${teams.length} teams are not uniform` : 'every team is uniform';
  return `The correlation of x and y, by team, is ${correlations}. By chi-square, ${spread}.`;
}

export default defineLab({
  options: z.strictObject({}),
  size: { min: 0, max: LIMITS.ships, usual: 4096 },

  prepare({ size: ships }) {
    const scenario = scenarioSchema.parse({ ships });
    const regions = regionsOf(scenario);
    const expected = spawnRoster(scenario);
    const { columns, rows } = mapOf(scenario);
    return {
      notes: [`The map is ${columns} × ${rows} cells, and each team should fill its own region evenly.`],

      async run(space) {
        const buffer = space.buffer('roster', ships * RECORD_BYTES);
        await space.run((await createSpawn(space, { scenario, roster: buffer })).passes);
        const roster = await space.readWords(buffer, ships * RECORD_WORDS);
        const draws = regions.map(() => ({ x: [] as number[], y: [] as number[] }));
        for (let id = 0; id < ships; id++) {
          const { team, x, y } = readShip(roster, id);
          draws[team].x.push((x - regions[team].x.low) / regions[team].x.span);
          draws[team].y.push((y - regions[team].y.low) / regions[team].y.span);
        }
        const teams = draws.map(({ x, y }) => statisticsOf(x, y));
        return {
          finding: await findDifference(space.gpu, {
            stage: 'spawn',
            buffer: 'roster',
            actual: buffer,
            expected,
            layout: LAYOUTS.ship,
          }),
          summary: summaryOf(teams),
          figures: { map: { columns, rows }, teams },
          csv: () =>
            csvOf('id,team,x,y,heading', ships, (index) => {
              const { id, team, x, y, heading } = readShip(roster, index);
              return `${id},${team},${x / CELL},${y / CELL},${(heading * 360) / FULL_TURN}`;
            }),
          view: (): SpawnView => ({
            aspect: columns / rows,
            teams: regions.map(({ x, y }, team) => {
              const [width, height] = [columns * CELL, rows * CELL];
              const shown = evenly(teams[team].ships, SHOWN_SHIPS / regions.length);
              return {
                ...teams[team],
                region: [x.low / width, y.low / height, x.span / width, y.span / height],
                draws: Float32Array.from(shown.flatMap((at) => [draws[team].x[at], draws[team].y[at]])),
              };
            }),
          }),
        };
      },
    };
  },
});
