import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../base/errors.ts';
import { EDGE_SIZES, firstDifference, testSpace } from '../base/testing.ts';
import { histogramOfDoubles } from './doubles.ts';
import { edgesOf, MAX_BINS } from './edges.ts';
import { countBetween } from './reference.ts';

const histogram = (values, bins, range, ...faults) =>
  histogramOfDoubles(testSpace(...faults), { values: new Float64Array(values), bins, range });
const counting = (length) => new Float64Array(length).map((_, index) => index);

async function expectReference(values, bins, range) {
  const { counts, edges } = await histogram(values, bins, range);
  expect(firstDifference(counts, countBetween(values, edges))).toBeUndefined();
}

test("top-bin gives the report's 256 and 3, and the corrected kernel gives 4 everywhere", async () => {
  expect([...(await histogram(counting(1024), 256)).counts]).toEqual(Array(256).fill(4));

  const { counts, memory } = await histogram(counting(1024), 256, undefined, 'top-bin');
  expect([...counts]).toEqual([256, ...Array(254).fill(4), 3]);
  expect([memory.tallies[256], memory.afterCounts[256], memory.afterKeys[256]]).toEqual([1, 4, 256]);
});

// The counts are those of numpy.histogram.
test.each([
  ['tenths on rounded edges', counting(11).map((n) => n / 10), 10, undefined, [1, 1, 2, 0, 1, 2, 1, 0, 1, 2]],
  ['Unix milliseconds', counting(7).map((n) => 1.7e12 + n), 3, undefined, [2, 2, 3]],
  ['a constant column', [5, 5, 5], 4, undefined, [0, 0, 3, 0]],
  ['one row', [-2.5], 3, undefined, [0, 1, 0]],
  ['no rows', [], 2, undefined, [0, 0]],
  ['both zeros on an edge', [-0, 0, -5e-324, 5e-324], 2, [-1, 1], [1, 3]],
  ['a range that ends at minus zero', [0, -1, 5e-324], 1, [-1, -0], [2]],
  ['values outside the range', [-1, 0, 1, 2, 2.0000000000000004, NaN, Infinity], 2, [0, 2], [1, 2]],
])('counts %s', async (_, values, bins, range, expected) => {
  expect([...(await histogram(values, bins, range)).counts]).toEqual(expected);
});

test('takes its range from the finite values', async () => {
  const { edges, counts } = await histogram([NaN, 1, -Infinity, 3, Infinity], 2);
  expect([...edges, ...counts]).toEqual([1, 2, 3, 1, 1]);
});

test.each(EDGE_SIZES)('matches the reference for %i values', (size) =>
  expectReference(counting(size).map(Math.sin), 256),
);

test('places values on and beside every edge', async () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  await fc.assert(
    fc.asyncProperty(
      number(-1e12, 1e12),
      number(1, 1e9),
      fc.integer({ min: 1, max: 2000 }),
      (low, width, bins) => {
        const range = [low, low + width];
        const beside = (edge) => [1 - 2 ** -52, 1, 1 + 2 ** -52].map((factor) => edge * factor);
        return expectReference([...edgesOf(range, bins)].flatMap(beside), bins, range);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test('handles the most bins', () => expectReference(counting(50_000).map(Math.sin), MAX_BINS));

test('counts more than 2^24 in a bin, over several uploads', async () => {
  const values = new Float64Array(2 ** 24 + 3).fill(1, 2);
  expect([...(await histogram(values, 2)).counts]).toEqual([2, 2 ** 24 + 1]);
});

test.each([
  [[0, 1], 0, /whole number/],
  [[0, 1], MAX_BINS + 1, /1,000,000/],
  [[2, 1], 4, /backwards/],
  [[-1e308, 1e308], 4, /wider/],
  [[0, NaN], 4, /wider/],
  [[1e17, 1e17], 4, /cannot tell/],
  [[0, 4e-321], 256, /cannot tell/],
])('refuses the range %j with %i bins', (range, bins, message) => {
  expect(() => edgesOf(range, bins)).toThrow(InputError);
  expect(() => edgesOf(range, bins)).toThrow(message);
});
