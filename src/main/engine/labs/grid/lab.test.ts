import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordStream } from '../../../../../kernels/base/random.ts';
import { labOutcome } from '../testing.ts';

const next = wordStream(7);
const unit = () => next() / 2 ** 32;
const cloud = (length, place) => Array.from({ length }, (_, index) => place(index));
const lattice = (side, step) => cloud(side * side, (at) => [step(at % side), step(Math.floor(at / side))]);

const bruteForce = (points, radius) =>
  points.map(([x, y], point) =>
    points.reduce(
      (count, [u, v], other) =>
        count + (other !== point && (u - x) * (u - x) + (v - y) * (v - y) <= radius * radius),
      0,
    ),
  );

const run = (points, radius, fault?) =>
  labOutcome('grid', {
    columns: [0, 1].map((axis) => points.map((point) => point[axis])),
    options: { radius },
    fault,
  });

async function expectBruteForce(points, radius) {
  const { finding, rows } = await run(points, radius);
  expect(finding).toBeUndefined();
  expect(rows.map((row) => row[4])).toEqual(bruteForce(points, radius));
}

test.each([
  ['negative coordinates', cloud(500, () => [unit() * 20 - 15, -unit() * 20]), 1.5],
  ['survey coordinates', cloud(500, () => [512_000 + unit(), 6_700_000 + unit()]), 0.05],
  ['duplicates', cloud(300, (at) => [at % 7, at % 3]), 0.5],
  ['duplicates at radius 0', cloud(300, (at) => [(at % 7) * 1e-9, at % 3]), 0],
  ['thousands in one cell', cloud(3000, () => [unit() / 10, unit() / 10]), 1],
  ['a grid one cell wide', cloud(500, () => [5, unit() * 200]), 1],
  ['a line of millions of radii', cloud(600, (at) => [(at >> 1) * 4000 + (at % 2), 0]), 1],
  [
    'far outliers',
    [
      ...cloud(300, () => [unit() * 9, unit() * 9]),
      [1e15, -1e12],
      [1e15 + 1, -1e12],
      [1.7e308, 0],
      [-1.7e308, 0],
    ],
    1,
  ],
  [
    'sparse pairs that need wider cells',
    cloud(4000, (at) => [(at >> 1) * 1e3 + unit(), ((at >> 1) % 1999) * 1e3 + unit()]),
    0.7,
  ],
  ['whole numbers exactly one radius apart', lattice(20, (at) => at - 7), 5],
  ['tenths at a radius of a tenth', lattice(20, (at) => at / 10), 0.1],
  [
    'pairs a hair on either side of the radius',
    cloud(200, (at) => [at % 2 ? 1 + (unit() - 0.5) * 1e-12 : 0, 3 * (at >> 1)]),
    1,
  ],
  ['one point', [[3, 4]], 1],
])('counts equal brute force for %s', (_, points, radius) => expectBruteForce(points, radius));

test('counts equal brute force at any scale and offset', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })), {
        size: 'medium',
        minLength: 1,
      }),
      fc.constantFrom(1, 0.1, 1 / 3, 1e-9, 7e40),
      fc.constantFrom(0, -1e3, 1e9, 1e17),
      fc.constantFrom(0, 1, Math.SQRT2, 5, 40),
      (steps, scale, offset, radius) =>
        expectBruteForce(
          steps.map((point) => point.map((step) => (step + offset) * scale)),
          radius * scale,
        ),
    ),
    { seed: 1, numRuns: 40 },
  ));

test('the GPU settles nearly every point itself', async () => {
  const { figures } = await labOutcome('grid', { size: 5000 });
  expect(figures.neighbours).toBeGreaterThan(30_000);
  expect(figures.settledInDoubles).toBeLessThan(50);
});

test('a point without both coordinates keeps its row, and is no neighbour', async () => {
  const { rows, notes, finding } = await run(
    [
      [0, 0],
      [NaN, 0],
      [1, 0],
      [0, Infinity],
    ],
    1,
  );
  expect(finding).toBeUndefined();
  expect(rows.map((row) => row[4])).toEqual([1, NaN, 1, NaN]);
  expect(notes).toMatch(/non-finite coordinate: 2 points/);
});

test('refuses what it cannot resolve or finish', async () => {
  await expect(run([[0, 0]], 1e-200)).rejects.toThrow(/cannot resolve/);
  await expect(
    run(
      cloud(100_000, () => [1, 1]),
      1,
    ),
  ).rejects.toThrow(/smaller radius/);
});

test('stale-tail sorts in strangers, but only in the set whose count varies', async () => {
  expect((await labOutcome('grid', { fault: 'stale-tail' })).figures.notAmongInputs).toBeGreaterThan(0);
  expect(
    (await labOutcome('grid', { fault: 'stale-tail', options: { fixed: true } })).finding,
  ).toBeUndefined();
});

test('short-key keeps every point and loses neighbours', async () => {
  const { figures } = await labOutcome('grid', { fault: 'short-key' });
  expect(figures.cells).toBeGreaterThan(2 ** 18);
  expect(figures.notAmongInputs).toBe(0);
  expect(figures.lostNeighbours).toBeGreaterThan(0);
});

test.each(['stale-tail', 'short-key'])("%s shows on a user's points too", async (fault) => {
  expect(
    (
      await run(
        cloud(200, () => [unit() * 9, unit() * 9]),
        1,
        fault,
      )
    ).finding,
  ).toBeDefined();
});
