import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { reflect } from '../../../../kernels/base/reflect.ts';
import { gpu } from '../../../../kernels/base/testing.ts';
import { loadCase, sourceOf } from './case.ts';
import { bytesFor } from './packing.ts';
import { searchCase } from './search.ts';

const folder = mkdtempSync(join(tmpdir(), 'misfire-'));
afterAll(() => rmSync(folder, { recursive: true }));

const search = async (source) => (await searchCase(gpu, source, () => {})).result;
const hintsOf = (result) => result.hints.map(({ id }) => id);

const floats = (size, random) => Float32Array.from({ length: size }, random);
const words = (size, random) => Uint32Array.from({ length: size }, () => 1 + random() * 255);
const sum = (values) => values.reduce((all, value) => all + value, 0);
const io = (from, to) => `
@group(0) @binding(0) var<storage> a: ${from};
@group(0) @binding(1) var<storage, read_write> b: ${to};`;
const main = (body, threads = 64) => `
@compute @workgroup_size(${threads})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let i = id.x; ${body}
}`;
const each = (body) => main(`if (i < arrayLength(&a)) { ${body} }`);
const FLOATS = io('array<f32>', 'array<f32>');
const WORDS = io('array<u32>', 'array<u32>');
const COPY = FLOATS + each('b[i] = a[i];');
const ofWords = (size, random) => ({ a: words(size, random) });

/** Unless told otherwise, the case is that `b` is a copy of the floats in `a`. */
function check(wgsl, changes = {}) {
  writeFileSync(join(folder, 'kernel.wgsl'), wgsl);
  const theCase = {
    kernel: 'kernel.wgsl',
    inputs: (size, random) => ({ a: floats(size, random) }),
    expected: ({ a }) => ({ b: a }),
    launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
    maxSize: 8,
    ...changes,
  };
  return (async () => search(sourceOf(theCase, folder)))();
}

describe('the examples', () => {
  const EXAMPLES = {
    'capped-launch': [8193, 'unwritten-tail'],
    'folded-launch': [65_536, 'unwritten-tail'],
    'histogram-race': [expect.any(Number), 'race'],
    'inverse-root': [expect.any(Number), 'rounding'],
    particles: [expect.any(Number)],
    'past-the-end': [1, 'past-end'],
    'prefix-sum': [65, 'second-workgroup'],
    'rank-sort': [expect.any(Number), 'not-permutation', 'never-written'],
    'rounded-down': [5, 'unwritten-tail'],
    'saturating-cast': [expect.any(Number), 'saturation'],
    'skipped-store': [expect.any(Number), 'never-written', 'zero-start'],
    transpose: [2, 'order'],
    'vec3-stride': [2, 'stride'],
  };
  const run = async (name, file) => search(await loadCase(resolve('examples', name, file)));

  test.each(readdirSync('examples'))(
    '%s: the wrong kernel is found, and the right one passes',
    async (name) => {
      const wrong = await run(name, 'wrong.mjs');
      expect([wrong.smallestSize, ...hintsOf(wrong)], wrong.report).toEqual(EXAMPLES[name]);
      for (const { link } of wrong.hints) {
        const [page, anchor] = link.split('#');
        expect(readFileSync(page, 'utf8')).toContain(`## ${anchor}\n\n`);
      }
      const right = await run(name, 'right.mjs');
      expect(right.ok, right.report).toBe(true);
    },
  );
});

describe('a right kernel raises no alarm', () => {
  const oneThread = () => ({ workgroups: 1 });
  test.each([
    ['sized by its output', FLOATS + main('if (i < arrayLength(&b)) { b[i] = a[i]; }'), {}],
    [
      'sized through a pointer',
      `${FLOATS} fn length_of(p: ptr<storage, array<f32>>) -> u32 { return arrayLength(p); }${main('if (i < length_of(&a)) { b[i] = a[i]; }')}`,
      {},
    ],
    [
      'a long sum that cancels, in another order',
      io('array<f32>', 'f32') +
        main('b = 0; for (var k = arrayLength(&a); k > 0; k--) { b += a[k - 1]; }', 1),
      {
        inputs: (size, random) => ({ a: floats(size, () => 2 * random() - 1) }),
        expected: ({ a }) => ({ b: sum(a) }),
        launch: oneThread,
        minSize: 30_000,
        maxSize: 30_020,
      },
    ],
    [
      'floats added through an integer atomic',
      io('array<f32>', 'atomic<u32>') +
        each(`loop {
          let old = atomicLoad(&b);
          if (atomicCompareExchangeWeak(&b, old, bitcast<u32>(bitcast<f32>(old) + a[i])).exchanged) { break; }
        }`),
      { expected: ({ a }) => ({ b: Float32Array.of(sum(a)) }), maxSize: 70 },
    ],
    [
      'sines',
      FLOATS + each('b[i] = sin(6 * a[i]);'),
      { expected: ({ a }) => ({ b: a.map((x) => Math.sin(6 * x)) }), maxSize: 300 },
    ],
    [
      'a histogram that counts on a zeroed start',
      io('array<u32>', 'array<atomic<u32>>') + each('atomicAdd(&b[a[i] % 2], 1);'),
      {
        inputs: ofWords,
        expected: ({ a }) => ({ b: [0, 1].map((bin) => a.filter((x) => x % 2 === bin).length) }),
      },
    ],
    [
      'padded vec3s, whatever the padding holds',
      io('array<vec3f>', 'array<vec3f>') + each('b[i] = a[i];'),
      { inputs: (size, random) => ({ a: floats(4 * size, random) }) },
    ],
    [
      'compaction in any order, behind a counter',
      `struct Kept { count: atomic<u32>, items: array<u32> }${io('array<u32>', 'Kept')}${each('if (a[i] > 200) { b.items[atomicAdd(&b.count, 1)] = a[i]; }')}`,
      {
        inputs: ofWords,
        expected: ({ a }) => ({
          b: { count: a.filter((x) => x > 200).length, items: a.filter((x) => x > 200) },
        }),
        unordered: ['b'],
        maxSize: 70,
      },
    ],
    [
      'unused bindings, a local that shadows one, and comments that look like code',
      `${FLOATS}
      @group(2) @binding(0) var<storage> spare: array<u32>; /* arrayLength(&b) /* } */ */
      @group(0) @binding(5) var picture: texture_2d<f32>; // /* fn x() {
      ${each('let spare = a[i]; b[i] = spare;')}`,
      {},
    ],
    [
      'entry points that share a binding number',
      `${COPY} @group(0) @binding(0) var<storage, read_write> c: array<i32, TWO>; const TWO = 1 + 1;
      @compute @workgroup_size(1) fn other() { c = array(-1, 1); }`,
      {
        expected: ({ a }) => ({ b: a, c: [-1, 1] }),
        launch: () => ['main', 'other'].map((entry) => ({ entry, workgroups: [1] })),
      },
    ],
    [
      'matrices, overrides and named padding',
      `struct Out { v: vec2f, _pad0: f32 } @id(7) override SCALE: f32;
      @group(0) @binding(2) var<uniform> m: mat2x2f;
      ${io('array<f32>', 'array<Out>')}${each('b[i].v = m * vec2f(a[i], SCALE);')}`,
      {
        inputs: (size, random) => ({
          a: floats(size, random),
          m: [
            [0, 1],
            [1, 0],
          ],
          SCALE: 3,
        }),
        expected: ({ a }) => ({ b: [...a].map((y) => ({ v: { x: 3, y } })) }),
      },
    ],
    ['NaN where NaN is expected', COPY, { inputs: (size) => ({ a: new Float32Array(size).fill(NaN, 1) }) }],
    [
      'ids that come in a struct',
      `${FLOATS} struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32, }
      @compute @workgroup_size(64) fn main(ids: Ids) {
        let i = ids.group.x * 64 + ids.lane;
        if (i < arrayLength(&a)) { b[i] = a[i]; }
      }`,
      {},
    ],
    [
      'a workgroup counter that counts on its zeroed start, with no barrier',
      `${FLOATS} var<workgroup> next: atomic<u32>; ${each('b[atomicAdd(&next, 1)] = a[i];')}`,
      { unordered: ['b'] },
    ],
    ['size 0', COPY, { minSize: 0 }],
    [
      'an expected() that sorts its argument in place',
      FLOATS + each('b[i] = a[arrayLength(&a) - 1 - i];'),
      { expected: ({ a }) => ({ b: a.reverse() }) },
    ],
    [
      'a barrier behind a test of the workgroup id',
      `${FLOATS} const SIDE = 4; var<workgroup> first: f32;
      @compute @workgroup_size(max(SIDE, 2), SIDE * 2, 2,)
      fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3<u32>,) {
        if (group.x >= arrayLength(&a)) { return; }
        if (all(local == vec3u(0))) { first = a[group.x]; }
        workgroupBarrier();
        if (all(local == vec3u(3, 7, 1))) { b[group.x] = first; }
      }`,
      { launch: (size) => ({ workgroups: size }) },
    ],
  ])('%s', async (_, wgsl, changes) => {
    const result = await check(wgsl, changes);
    expect(result.ok, result.report).toBe(true);
    // Every kernel here can be reordered, but for the one that polls a buffer.
    expect(/own order/.test(result.notes)).toBe(wgsl.includes('atomicLoad'));
  });
});

describe('a wrong kernel is found at its smallest size', () => {
  test.each([
    [
      'a size that is on no ladder',
      FLOATS + each('b[i] = a[i] + f32(arrayLength(&a) % 101 == 88 || i == 127);'),
      { maxSize: 200 },
      88,
      [],
    ],
    ['NaN for a number', FLOATS + each('b[i] = bitcast<f32>(0x7fc00000 + i);'), { tolerance: 1e6 }, 1, []],
    [
      'tiny values',
      FLOATS + each('b[i] = a[i] * 2e-20;'),
      { expected: ({ a }) => ({ b: a.map((x) => x * 1e-20) }) },
      1,
      [],
    ],
    [
      'an integer that is one off',
      WORDS + each('b[i] = 0xfffffffe;'),
      { inputs: ofWords, expected: ({ a }) => ({ b: a.fill(-1) }), tolerance: 5 },
      1,
      [],
    ],
    [
      'an unwritten value that equals one poison',
      WORDS + each(''),
      { inputs: ofWords, expected: ({ a }) => ({ b: a.fill(0xcdcdcdcd) }) },
      1,
      ['never-written'],
    ],
    [
      'a launch that is rounded down',
      COPY,
      { launch: (size) => ({ workgroups: size / 64 }), maxSize: 2000 },
      1,
      ['unwritten-tail'],
    ],
    ['adding to an output that was never set', FLOATS + each('b[i] += a[i];'), {}, 1, ['zero-start']],
    [
      'a maximum that starts from zero, which only some draws show',
      io('array<i32>', 'atomic<i32>') + each('atomicMax(&b, a[i]);'),
      {
        inputs: (size, random) => ({ a: Int32Array.from({ length: size }, () => 1000 * random() - 500) }),
        expected: ({ a }) => ({ b: Math.max(...a) }),
      },
      1,
      [],
    ],
    [
      'slots taken in any order, which is no race',
      `${FLOATS} var<workgroup> next: atomic<u32>; ${each('b[atomicAdd(&next, 1)] = a[i];')}`,
      {},
      expect.any(Number),
      ['order'],
    ],
    ['no bounds check', FLOATS + main('b[i] = a[i];'), {}, 1, ['past-end']],
    [
      'a load past the end',
      FLOATS + main('if (i < arrayLength(&b)) { b[i] = a[i] + floor(a[i + 1]); }'),
      {},
      1,
      ['zero-start'],
    ],
    [
      'a small step in place, past the end',
      FLOATS + main('b[i] += 0.01;'),
      { inputs: (size) => ({ b: new Float32Array(size) }), expected: ({ b }) => ({ b: b.fill(0.01) }) },
      1,
      ['past-end'],
    ],
    [
      'a missing barrier that this GPU would hide',
      `${FLOATS} var<workgroup> one: f32; ${main('if (lane == 0) { one = 1; } if (i < arrayLength(&a)) { b[i] = a[i] * one; }')}`,
      { maxSize: 200 },
      expect.any(Number),
      ['race'],
    ],
    [
      'a sum that only one workgroup gets right',
      `${io('array<u32>', 'u32')}${main('if (i == 0) { b = 0; for (var k = 0u; k < min(64, arrayLength(&a)); k++) { b += a[k]; } }')}`,
      { inputs: ofWords, expected: ({ a }) => ({ b: sum(a) }), maxSize: 200 },
      65,
      ['second-workgroup'],
    ],
    [
      'counters that a first pass clears only in part',
      `${io('array<u32>', 'array<atomic<u32>, 2>')}${each('atomicAdd(&b[0], 1); atomicAdd(&b[1], 1);')}
      @compute @workgroup_size(1) fn clear() { atomicStore(&b[0], 0); }`,
      {
        inputs: ofWords,
        expected: (_, size) => ({ b: [size, size] }),
        launch: () => ['clear', 'main'].map((entry) => ({ entry, workgroups: [1] })),
      },
      1,
      ['zero-start'],
    ],
    [
      'triples written densely for a case that pads them',
      FLOATS + each('for (var k = 0u; k < 3; k++) { b[3 * i + k] = a[i] + f32(k); }'),
      { expected: ({ a }) => ({ b: [...a].flatMap((x) => [x, x + 1, x + 2, 0]) }), maxSize: 40 },
      1,
      ['stride'],
    ],
  ])('%s', async (_, wgsl, changes, smallestSize, hints) => {
    const result = await check(wgsl, changes);
    expect(result, result.report).toMatchObject({ ok: false, smallestSize });
    expect(hintsOf(result), result.report).toEqual(hints);
  });
});

test.each([
  [WORDS + each('b[i] = a[i] + a[i];'), {}, /inputs\.a holds f32 where the WGSL declares u32/],
  [
    `struct P { k: f32, n: u32 }${io('P', 'f32')}${main('b = a.k * f32(a.n);', 1)}`,
    { inputs: () => ({ a: Float32Array.of(2, 3) }), expected: () => ({ b: 6 }) },
    /inputs\.a holds f32 where the WGSL declares u32/,
  ],
  [COPY, { expected: ({ a }) => ({ b: a.map(() => {}) }) }, /The NaN comes from the case/],
])('a failure notes a likely slip in the case: $2', async (wgsl, changes, note) => {
  expect(await check(wgsl, changes)).toMatchObject({
    ok: false,
    notes: expect.arrayContaining([expect.stringMatching(note)]),
  });
});

describe('a case that cannot run is refused', () => {
  const uniform = `struct P { n: u32, k: f32 } @group(0) @binding(2) var<uniform> p: P;${FLOATS}${each('b[i] = p.k;')}`;
  const giving = (more) => ({ inputs: (size, random) => ({ a: floats(size, random), ...more }) });
  test.each([
    [FLOATS + each('b[i] = nope;'), {}, /kernel\.wgsl:6:\d+: unresolved value 'nope'/],
    [FLOATS + main('', 100_000), {}, /kernel\.wgsl:5:1: .*exceeds/],
    [COPY, giving({ valuse: 1 }), /"valuse", which matches no variable .* Its variables are: a, b\./],
    [COPY, { expected: () => ({}) }, /nothing to check/],
    [COPY, { inputs: (length) => ({ a: Float32Array.from({ length }) }) }, /expected\.b is all NaN/],
    [FLOATS + each(''), { expected: () => ({ b: [] }) }, /nothing to check/],
    [COPY, { expected: ({ a }) => ({ a }) }, /kernel\.wgsl:2:1: "a" is in expected, but is not declared/],
    [COPY, { expected: ({ a }) => ({ b: Float64Array.from(a) }) }, /WGSL has no f64/],
    [
      COPY,
      { expected: () => ({ b: [1, undefined] }) },
      /expected\.b\[1] should be a number, but is undefined/,
    ],
    [COPY, { expected: () => {} }, /must return an object/],
    [COPY, { expected: ({ c }) => c.map(Number) }, /expected\(\) at size 8 failed: Cannot read/],
    [COPY, { launch: () => [{ entry: 'mian', workgroups: [1] }] }, /Its entry points are: main\./],
    [COPY, { launch: () => [{ workgroups: [NaN] }] }, /launch\(8\) must return/],
    [COPY, { launch: () => [{ workgroups: [65_536] }] }, /kernel\.wgsl:5:1: .*WebGPU allows 65535/],
    [COPY, { launch: () => [{ workgroups: 1, constants: { N: 1 } }] }, /"N" is no override/],
    [COPY, { maxsize: 5 }, /Unrecognized key: "maxsize"/],
    [COPY, { minSize: 9 }, /above maxSize/],
    [COPY, { kernel: 'gone.wgsl' }, /there is no file .*gone\.wgsl/],
    [uniform, {}, /kernel\.wgsl:1:1: main uses "p", but the case gives it no value/],
    [uniform, giving({ p: { n: 1 } }), /inputs\.p\.k should be a number/],
    [uniform, giving({ p: { n: 0.5, k: 1 } }), /inputs\.p\.n is 0\.5, which is no u32/],
    [uniform, giving({ p: { n: 1, k: 1, m: 1 } }), /members are n, k/],
    [uniform, giving({ p: Uint32Array.of(1) }), /has 4 bytes, but its WGSL type needs 8/],
  ])('%#: $2', async (wgsl, changes, message) => {
    await expect(check(wgsl, changes)).rejects.toMatchObject({
      name: expect.stringMatching(/InputError|CompileError/),
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  [(size) => size, 100_000],
  [() => 1, 100_000],
  [(size) => size * (size + 2), 316],
  [(size) => size ** 3, 46],
])('the default maxSize follows how the data grows: %#', async (lengthAt, maxSize) => {
  const inputs = (size) => ({ a: new Float32Array(lengthAt(size)), n: size });
  const source = sourceOf({ kernel: 'any.wgsl', inputs, expected: () => ({ b: 0 }), launch() {} }, folder);
  expect(await source.settings()).toMatchObject({ maxSize });
});

test('halves are packed to the nearest f16', () => {
  const { type } = reflect('@group(0) @binding(0) var<storage> a: array<f16>;').storage[0];
  const bytes = bytesFor(type, [0, 1, -2, 1 / 3, 65_504, 1e5, 2 ** -24, 2047.9, NaN], 'a');
  expect([...new Uint16Array(bytes.buffer)]).toEqual([
    0, 0x3c00, 0xc000, 0x3555, 0x7bff, 0x7c00, 1, 0x6800, 0x7e00,
  ]);
});
