import { expect, test } from 'vitest';
import { scenarioOf } from '../simulation/testing.ts';
import { EDGE_SIZES, firstDifference, testSpace } from '../base/testing.ts';
import { CELL } from '../battle/records.ts';
import { readShip } from '../battle/ship.ts';
import { spawnRoster } from './reference.ts';
import { createSpawn } from './spawn.ts';

async function spawn(scenario, ...faults) {
  const space = testSpace(...faults);
  const roster = space.buffer('roster', 16 * scenario.ships);
  await space.run((await createSpawn(space, { scenario, roster })).passes);
  return space.readWords(roster, 4 * scenario.ships);
}

async function teamsOf(...faults) {
  const roster = await spawn(scenarioOf({ ships: 30_000, map: { columns: 100, rows: 50 } }), ...faults);
  const ships = Array.from({ length: 30_000 }, (_, id) => readShip(roster, id));
  return [0, 1, 2].map((team) => ships.filter((ship) => ship.team === team));
}

function correlation(ships) {
  const mean = (value) => ships.reduce((sum, ship) => sum + value(ship), 0) / ships.length;
  const covariance = (a, b) =>
    mean((ship) => ship[a] * ship[b]) - mean((ship) => ship[a]) * mean((ship) => ship[b]);
  return covariance('x', 'y') / Math.sqrt(covariance('x', 'x') * covariance('y', 'y'));
}

test.each(['fronts', 'melee'])('%s matches the reference at every edge size', async (preset) => {
  for (const ships of EDGE_SIZES) {
    const scenario = scenarioOf({ preset, ships, seed: 0xffffffff - ships, teams: 1 + (ships % 3) });
    expect(firstDifference(await spawn(scenario), spawnRoster(scenario))).toBeUndefined();
  }
});

test('matches the reference past 65,535 workgroups', async () => {
  const scenario = scenarioOf({ ships: 65_535 * 256 + 300 });
  expect(firstDifference(await spawn(scenario), spawnRoster(scenario))).toBeUndefined();
});

test('each team fills its region of the report', async () => {
  const regions = [
    [0, 0.498, 0.05, 0.95, -15, 15],
    [0.501, 0.999, 0.5, 1, 165, 195],
    [0.501, 0.999, 0, 0.5, 165, 195],
  ];
  for (const [team, ships] of (await teamsOf()).entries()) {
    const extremes = (value) => [Math.min(...ships.map(value)), Math.max(...ships.map(value))];
    const measured = [
      ...extremes(({ x }) => x / CELL / 100),
      ...extremes(({ y }) => y / CELL / 50),
      ...extremes(({ heading }) => (((heading * 360) / 1024 + 90) % 360) - 90),
    ];
    measured.forEach((value, index) => expect(value).toBeCloseTo(regions[team][index], index < 4 ? 2 : 0));
    expect(Math.abs(correlation(ships))).toBeLessThan(0.04);
    expect(new Set(ships.map(({ hullClass }) => hullClass)).size).toBe(4);
  }
});

test('stale-rng puts each team on a line', async () => {
  for (const ships of await teamsOf('stale-rng')) expect(correlation(ships)).toBeGreaterThan(0.999);
});
