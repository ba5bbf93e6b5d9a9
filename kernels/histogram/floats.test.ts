import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDGE_SIZES, firstDifference, testSpace } from '../base/testing.ts';
import { edgesOf, MAX_BINS } from './edges.ts';
import { createFloatHistogram } from './floats.ts';
import { countBetween } from './reference.ts';
import { countsIn } from './table.ts';

async function histogram(floats, bins, range, ...faults) {
  const space = testSpace(...faults);
  const values = space.upload('values', floats);
  const { passes, table } = await createFloatHistogram(space, { values, count: floats.length, bins, range });
  await space.run([...passes, ...passes]);
  return countsIn(await space.readWords(table), bins);
}

async function expectReference(floats, bins, range) {
  const expected = countBetween(floats, edgesOf(range, bins));
  expect(firstDifference(await histogram(floats, bins, range), expected)).toBeUndefined();
}

const counting = (length) => new Float32Array(length).map((_, index) => index);

/** The float nearest each edge, its two neighbours, the middle of each bin, and the values that are not numbers. */
function aroundEdges(edges) {
  const bits = [...new Uint32Array(Float32Array.from(edges).buffer)].flatMap((word) => [
    word - 1,
    word,
    word + 1,
  ]);
  const middles = edges.map((edge) => edge + (edges[1] - edges[0]) / 2);
  return Float32Array.from([
    ...new Float32Array(Uint32Array.from(bits).buffer),
    ...middles,
    NaN,
    Infinity,
    -Infinity,
    -0,
  ]);
}

test.each(EDGE_SIZES)('matches the reference for %i values', (size) =>
  expectReference(counting(size).map(Math.sin), 256, [-0.9, 1]),
);

test.each([
  [[0, 1]],
  [[-1e-42, 1e-42]],
  [[-1e300, 1e300]],
  [[-3e38, 3e38]],
  [[-1e-60, -1e-70]],
  [[1e9, 1e9 + 999]],
])('is exact around the edges of %j', (range) =>
  expectReference(aroundEdges(edgesOf(range, 100)), 100, range),
);

test('is exact around the edges of any range', async () => {
  const sizes = fc.integer({ min: -9999, max: 9999 }).map((size) => size / 7);
  await fc.assert(
    fc.asyncProperty(sizes, sizes, fc.integer({ min: 1, max: 2000 }), (low, width, bins) => {
      const range = [low, low + Math.abs(width)];
      return expectReference(aroundEdges(edgesOf(range, bins)), bins, range);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('handles the most bins', () => expectReference(counting(50_000).map(Math.sin), MAX_BINS, [-1, 1]));

test("top-bin gives the report's 256 and 3", async () => {
  expect([...(await histogram(counting(1024), 256, [0, 1023]))]).toEqual(Array(256).fill(4));
  expect([...(await histogram(counting(1024), 256, [0, 1023], 'top-bin'))]).toEqual([
    256,
    ...Array(254).fill(4),
    3,
  ]);
});
