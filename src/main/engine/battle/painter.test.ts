import { expect, onTestFinished, test } from 'vitest';
import { testSpace } from '../../../../kernels/base/testing.ts';
import { CELL } from '../../../../kernels/battle/records.ts';
import { readShip } from '../../../../kernels/battle/ship.ts';
import { mapOf } from '../../../../kernels/simulation/scenario.ts';
import { Simulation } from '../../../../kernels/simulation/simulation.ts';
import { scenarioOf } from '../../../../kernels/simulation/testing.ts';
import { spawnRoster } from '../../../../kernels/spawn/reference.ts';
import { SPRITE } from '../../../protocol/picture.ts';
import { Painter } from './painter.ts';

async function pictureOf(changes, camera, selected = null) {
  const scenario = scenarioOf(changes);
  const simulation = await Simulation.create(testSpace(), scenario);
  await simulation.advance(1);
  const painter = await Painter.create(simulation);
  onTestFinished(() => painter.destroy());
  const { columns, rows } = mapOf(scenario);
  const view = {
    camera: camera ?? { x: columns / 2, y: rows / 2, span: rows },
    width: 1440,
    height: 900,
    selected,
    follow: false,
  };
  const roster = spawnRoster(scenario);
  const ships = Array.from({ length: scenario.ships }, (_, id) => readShip(roster, id));
  return { ...(await painter.picture(view)), ships };
}

test('sprites are the ships inside the bounds, and no others', async () => {
  const { layer, ships, selected } = await pictureOf({}, { x: 20, y: 3, span: 8 }, 77);
  const { left, top, right, bottom } = layer.bounds;
  const inside = ships.filter(
    ({ x, y }) => x >= left * CELL && x < right * CELL && y >= top * CELL && y < bottom * CELL,
  );
  const [floats, words] = [new Float32Array(layer.sprites.buffer), new Uint32Array(layer.sprites.buffer)];
  const drawn = Array.from({ length: words.length / 4 }, (_, index) => ({
    id: words[4 * index + 2],
    x: floats[4 * index] * CELL,
    y: floats[4 * index + 1] * CELL,
    team: layer.sprites[16 * index + 13] >> SPRITE.TEAM_SHIFT,
  }));
  expect(inside.length).toBeGreaterThan(100);
  expect(drawn.sort((a, b) => a.id - b.id)).toEqual(inside.map(({ id, x, y, team }) => ({ id, x, y, team })));
  expect(selected).toMatchObject({ id: 77, x: ships[77].x / CELL, hull: ships[77].hull, lostSignal: false });
});

test('too many ships become a density picture that counts them all', async () => {
  const { layer, stats } = await pictureOf({ ships: 260_000 });
  const totals = [0, 0, 0, 0];
  layer.density.texels.forEach((level, index) => (totals[index % 4] += 16 * (level / 255) ** 2));
  expect(layer.sprites).toHaveLength(0);
  stats.alive.forEach((alive, team) => expect(totals[team] / alive).toBeCloseTo(1, 1));
});

test('ships in blocks beyond repair are marked', async () => {
  const { layer } = await pictureOf({ ships: 500, noise: 40 });
  const flags = layer.sprites.filter((_, at) => at % 16 === 13);
  expect(flags.length).toBeGreaterThan(0);
  expect(flags.every((flag) => flag & SPRITE.FLAG_LOST_SIGNAL)).toBe(true);
});
