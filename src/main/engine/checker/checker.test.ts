import { expect, test } from 'vitest';
import { reflect } from '../../../../kernels/base/reflect.ts';
import { EDGE_SIZES, gpu, testSpace } from '../../../../kernels/base/testing.ts';
import { findDifference, listDifferences } from './checker.ts';
import { layoutOf, plainLayout } from './layout.ts';
import { nextDifference, readPage, tableCsv } from './table.ts';
import { Tally } from './tally.ts';

const names = { stage: 'stage', buffer: 'buffer' };
const typed = (type, declarations = '') =>
  layoutOf(reflect(`${declarations} @group(0) @binding(0) var<storage> it: ${type};`).storage[0].type);

test.each([1, 3, 7])('lists exactly the wrong elements of %i words, at every edge size', async (words) => {
  const layout = plainLayout('u32', [...'abcdefg'].slice(0, words));
  for (const size of EDGE_SIZES) {
    const expected = Uint32Array.from({ length: size * words }, (_, word) => word);
    const actual = expected.map((word) => (word % 11 > 8 || word === expected.length - 1 ? ~word : word));
    const wrong = [...expected]
      .filter((word) => actual[word] !== word)
      .map((word) => Math.floor(word / words));
    const { finding, indices } = await listDifferences(gpu, { ...names, actual, expected, layout });
    expect([...indices]).toEqual([...new Set(wrong)]);
    expect(finding?.index).toBe(wrong[0]);
    expect(await findDifference(gpu, { ...names, actual, expected: actual, layout })).toBeUndefined();
  }
});

test('names the field, and ignores padding', async () => {
  const layout = typed('array<Body>', 'struct Body { mass: f32, place: vec3<i32>, hits: atomic<u32> }');
  const expected = new Int32Array(24);
  const actual = expected.with(1, 9).with(13, -4).with(23, 1);
  expect(await findDifference(gpu, { ...names, actual, expected, layout })).toEqual({
    ...names,
    index: 1,
    field: 'place.y',
    expected: 0,
    actual: -4,
    wrong: 2,
  });
});

test('lays out matrices, nested arrays and halves as WGSL does', () => {
  const offsets = (type) => typed(type).columns.map(({ offset }) => offset);
  expect(offsets('mat2x3f')).toEqual([0, 4, 8, 16, 20, 24]);
  expect(offsets('array<array<vec3u, 2>>')).toEqual([0, 4, 8, 16, 20, 24]);
  expect(typed('array<vec3h>').stride).toBe(8);
  expect(typed('array<f16>')).toEqual(plainLayout('f16'));
});

test('floats pass within the tolerance, and NaN never as a number', async () => {
  const pairs = [
    [100.05, 100, true],
    [100.2, 100, false],
    [-0, 0, true],
    [NaN, 1, false],
    [1, NaN, false],
    [NaN, NaN, true],
    [Infinity, 3e38, false],
    [-Infinity, Infinity, false],
    [-3e38, 3e38, false],
  ];
  const [actual, expected] = [0, 1].map((side) => Float32Array.from(pairs, (pair) => pair[side]));
  const question = { ...names, actual, expected, tolerance: { absolute: 0, relative: 1e-3 } };
  const { indices } = await listDifferences(gpu, question);
  expect(pairs.map((_, index) => !indices.includes(index))).toEqual(pairs.map((pair) => pair[2]));
  expect(await findDifference(gpu, { ...question, from: 2 })).toMatchObject({
    index: 3,
    actual: 'NaN',
    wrong: 5,
  });
});

test('compares bytes and halves one by one', async () => {
  const expected = new Uint8Array(255 * 3);
  const actual = expected.with(560, 52);
  expect(await findDifference(gpu, { ...names, actual, expected })).toMatchObject({ index: 560, actual: 52 });
  const layout = plainLayout('u8', Object.keys(expected.subarray(0, 255)));
  expect(await findDifference(gpu, { ...names, actual, expected, layout })).toMatchObject({
    index: 2,
    field: '50',
  });

  const halves = (...bits) => new Uint8Array(Uint16Array.from(bits).buffer);
  const question = { ...names, layout: plainLayout('f16'), tolerance: { absolute: 0, relative: 0.01 } };
  expect(
    await findDifference(gpu, {
      ...question,
      actual: halves(0x3c01, 0xc000),
      expected: halves(0x3c00, 0x3c00),
    }),
  ).toMatchObject({ index: 1, actual: -2, expected: 1, wrong: 1 });
});

test('refuses to compare past the end of a buffer', async () => {
  const question = { ...names, actual: new Uint32Array(4), expected: new Uint32Array(5) };
  await expect(findDifference(gpu, question)).rejects.toThrow('fewer than');
});

test('a tally keeps a row for each frame, and follows the live count', async () => {
  const space = testSpace();
  const [row, count] = [space.buffer('frame', 4), space.buffer('count', 4)];
  const [actual, expected] = [
    space.upload('actual', new Uint32Array(100).fill(1, 40)),
    space.buffer('zero', 400),
  ];
  const tally = new Tally(space, { slots: 2, rows: 3, row });
  const pass = await tally.pass(1, { actual, expected, layout: plainLayout('u32'), elements: 100, count });
  for (const [frame, live] of [40, 43, 500].entries()) {
    space.write(row, Uint32Array.of(3 + frame));
    space.write(count, Uint32Array.of(live));
    await space.run([pass]);
  }
  expect((await tally.read()).map((scores) => scores[1]?.wrong)).toEqual([undefined, 3, 60]);
  await tally.clear();
  expect((await tally.read()).flat().filter(Boolean)).toEqual([]);
});

test('a table gives pages, the next difference and CSV, by bit field', async () => {
  const space = testSpace();
  const columns = [
    { name: 'low', type: 'u32', offset: 0, bits: 8 },
    { name: 'high', type: 'i32', offset: 0, firstBit: 8, bits: 4 },
  ];
  const table = {
    name: 'fields',
    layout: { stride: 4, columns },
    offset: 4,
    elements: 3,
    actual: space.upload('actual', Uint32Array.of(9, 1, 0xf02, 0xf003)),
    expected: space.upload('expected', Uint32Array.of(0, 1, 2, 3)),
  };
  expect([...(await readPage(gpu, table, 1, 10)).wrong]).toEqual([0, 1, 0, 0]);
  expect((await readPage(gpu, table, 2 ** 32, 10)).rows).toBe(0);
  expect([await nextDifference(gpu, table, 0), await nextDifference(gpu, table, 2)]).toEqual([1, null]);
  let csv = '';
  for await (const chunk of tableCsv(gpu, table)) csv += chunk;
  expect(csv).toBe(
    'index,low,low expected,high,high expected,wrong\n0,1,1,0,0,0\n1,2,2,-1,0,1\n2,3,3,0,0,0\n',
  );
});
