import { expect, test } from 'vitest';
import { randomWords } from '../base/random.ts';
import { EDGE_SIZES, firstDifference, testSpace } from '../base/testing.ts';
import { createConvert, NEVER_WRITTEN } from './convert.ts';
import { saturate } from './reference.ts';

const MAX = 4294967295;
const FLT_MAX = 3.4028234663852886e38;

async function convert(floats, { faults = [], stride = 1, offset = 0, capacity, read } = {}) {
  const space = testSpace(...faults);
  const live = floats.length / stride;
  const values = space.upload('values', floats instanceof Float32Array ? floats : Float32Array.from(floats));
  const count = space.upload('count', Uint32Array.of(live));
  const stage = await createConvert(space, { values, stride, offset, count, capacity: capacity ?? live });
  await space.run(stage.passes);
  return space.readWords(stage.output, read ?? live);
}

const randomFloats = (length) =>
  new Float32Array(Uint32Array.from({ length }, (_, index) => randomWords(length, index, 0, 0)[0]).buffer);

test.each([
  [NaN, 0],
  [-Infinity, 0],
  [-1, 0],
  [-0, 0],
  [1e-45, 0],
  [0.99, 0],
  [2.75, 2],
  [2 ** 31, 2 ** 31],
  [4294967040, 4294967040],
  [2 ** 32, MAX],
  [5e9, MAX],
  [FLT_MAX, MAX],
  [1e50, MAX],
  [Infinity, MAX],
])('%d saturates to %d', async (value, expected) => {
  expect(saturate(value)).toBe(expected);
  expect(await convert([value])).toEqual(Uint32Array.of(expected));
});

test.each(EDGE_SIZES)('converts %i random bit patterns and writes nothing past them', async (size) => {
  const floats = randomFloats(4 * size);
  const expected = Array.from({ length: size }, (_, index) => saturate(floats[4 * index + 3]));
  const actual = await convert(floats, { stride: 4, offset: 3, capacity: size + 9, read: size + 1 });
  expect(firstDifference(actual, [...expected, NEVER_WRITTEN])).toBeUndefined();
});

test('covers a launch of more than 65,535 workgroups', async () => {
  const space = testSpace();
  const capacity = 65_536 * 2048 + 1;
  // A stride of zero gives every record the same value, and spares a second buffer of this size.
  const values = space.upload('values', Float32Array.of(7.5));
  const count = space.upload('count', Uint32Array.of(capacity));
  const { passes, output } = await createConvert(space, { values, stride: 0, offset: 0, count, capacity });
  await space.run(passes);
  const whereRowsMeet = await space.readWords(output, 16_384, 2 ** 26 - 8192);
  expect(new Set(whereRowsMeet)).toEqual(new Set([7]));
  expect([...(await space.readWords(output, 2, capacity - 1))]).toEqual([7, NEVER_WRITTEN]);
});

test('wrapping-cast gives what x86-64 gives', async () => {
  const faults = ['wrapping-cast'];
  expect([...(await convert([2 ** 32, 1e20, FLT_MAX, 5e9, -1, 7.9], { faults }))]).toEqual([
    0,
    0,
    0,
    705032704,
    MAX,
    7,
  ]);
  const floats = randomFloats(5000);
  const low32 = (value) =>
    Math.abs(value) < 2 ** 63 ? Number(BigInt.asUintN(32, BigInt(Math.trunc(value)))) : 0;
  expect(firstDifference(await convert(floats, { faults }), Array.from(floats, low32))).toBeUndefined();
});

test('off-by-compare misses exactly 2^32', async () => {
  const actual = await convert([4294967040, 2 ** 32, 2 ** 32 + 512, Infinity], {
    faults: ['off-by-compare'],
  });
  expect([...actual]).toEqual([4294967040, 4294967040, MAX, MAX]);
});

test('never-written is right up to 65,535 slots, and then writes nothing', async () => {
  const faults = ['never-written'];
  expect([...(await convert([1, 2], { faults, capacity: 65_535 }))]).toEqual([1, 2]);
  expect([...(await convert([1, 2], { faults, capacity: 65_536 }))]).toEqual([3452816845, 3452816845]);
  expect([...(await convert([1, 2], { capacity: 65_536 }))]).toEqual([1, 2]);
});
