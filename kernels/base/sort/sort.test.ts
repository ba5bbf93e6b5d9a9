import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { randomWords } from '../random.ts';
import { EDGE_SIZES, firstDifference, gpu } from '../testing.ts';
import { Workspace } from '../workspace.ts';
import { sortedOrder } from './reference.ts';
import { createSort } from './sort.ts';

const randomKeys = (length, seed = 1) =>
  Uint32Array.from({ length }, (_, index) => randomWords(seed, index, 0, 0)[0]);

// Each adapter runs both plans, whichever suits it.
const PLANS = { runs: { ...gpu, software: true }, tiles: { ...gpu, software: false } };

async function sorter(plan, capacity, bits) {
  const space = new Workspace(PLANS[plan]);
  onTestFinished(() => space.destroy());
  const [keys, values] = ['keys', 'values'].map((label) => space.buffer(label, 4 * capacity));
  const count = space.buffer('count', 4);
  const sort = await createSort(space, { keys, values, count, capacity, bits });
  const load = (input) => {
    space.write(keys, input);
    space.write(
      values,
      input.map((_, index) => index),
    );
    space.write(count, Uint32Array.of(input.length));
  };
  const expectSorted = async (pairs, input, sortedBits) => {
    const order = sortedOrder(input, sortedBits);
    expect(firstDifference(await space.readWords(pairs.values, input.length), order)).toBeUndefined();
    const expected = order.map((index) => input[index]);
    expect(firstDifference(await space.readWords(pairs.keys, input.length), expected)).toBeUndefined();
  };
  const check = async (input) => {
    load(input);
    await space.run(sort.passes);
    await expectSorted(sort, input, bits);
  };
  return { space, sort, load, expectSorted, check };
}

describe.each(Object.keys(PLANS))('by %s', (plan) => {
  test('sorts a live count that rises and falls under one capacity', async () => {
    const { check } = await sorter(plan, 8193, 32);
    for (const size of [...EDGE_SIZES, 300, 0, 7]) await check(randomKeys(size, size));
  });

  test('is stable and ignores the bits above those asked for', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(32), fc.nat(6000), fc.nat(), async (bits, size, mask) => {
        await (await sorter(plan, size, bits)).check(randomKeys(size, bits).map((key) => key & mask));
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('leaves the pairs ordered by one more digit after each step', async () => {
    const input = randomKeys(1000);
    const { space, sort, load, expectSorted } = await sorter(plan, 1000, 18);
    load(input);
    expect(sort.steps).toHaveLength(3);
    for (const step of sort.steps) {
      await space.run(step.passes);
      await expectSorted(step, input, step.shift + step.bits);
    }
  });

  test('sorts more than a million pairs', async () => {
    await (await sorter(plan, 1_100_003, 11)).check(randomKeys(1_100_003));
  });

  test('keeps equal keys in order, also when every bit is set', async () => {
    await (await sorter(plan, 5000, 32)).check(new Uint32Array(4100).fill(0xffffffff));
  });
});
