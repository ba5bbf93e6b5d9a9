import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FAULTS } from '../../../../kernels/faults.ts';
import { typedValue } from './convert/inputs.ts';
import { labOutcome, labResult } from './testing.ts';

const LABS = ['spawn', 'grid', 'histogram', 'convert'];
const SEEDED = { seed: 1, numRuns: 25 };

test.each(FAULTS.map(({ id, stage }) => [id, stage]))(
  '%s shows side by side, with the passes and WGSL that ran',
  async (fault, stage) => {
    const { buggy, corrected, steps, diffs } = await labResult(stage, { fault });
    expect(buggy.finding?.stage).toBe(stage);
    expect(corrected.finding).toBeUndefined();
    expect(steps.some(({ buffers }) => buffers.some(({ written, differing }) => written && differing))).toBe(
      true,
    );
    expect(diffs.length).toBeGreaterThan(0);
    for (const diff of diffs) expect(diff.buggy).not.toBe(diff.corrected);
  },
);

test.each(LABS)('the corrected %s lab is right at any size', async (name) => {
  for (const size of [undefined, 0, 1, 257, 8193])
    expect((await labOutcome(name, { size })).finding).toBeUndefined();
  const fault = FAULTS.find(({ stage }) => stage === name).id;
  for (const size of [0, 1])
    expect((await labResult(name, { fault, size })).corrected.finding).toBeUndefined();
});

test.each([
  ['physics', {}, /no lab "physics"/],
  ['grid', { fault: 'top-bin' }, /top-bin is a fault of the histogram lab/],
  ['grid', { fault: 'nope' }, /no fault "nope"/],
  ['spawn', { options: { bins: 3 } }, /no option --bins/],
  ['spawn', { size: 2 ** 26 }, /size from 0 to/],
  ['histogram', { options: { range: [2, 1] } }, /backwards/],
])('refuses a bad request to %s: %j', (name, request, message) =>
  expect(labOutcome(name, request)).rejects.toThrow(message),
);

test('stale-rng puts each team on a line, and the corrected kernel spreads it evenly', async () => {
  const [buggy, corrected] = [await labOutcome('spawn', { fault: 'stale-rng' }), await labOutcome('spawn')];
  expect(corrected.header).toBe('id,team,x,y,heading');
  expect(
    buggy.figures.teams.map(({ correlation, chiSquare }) => [correlation > 0.99, chiSquare.uniform]),
  ).toEqual(Array(3).fill([true, false]));
  for (const { correlation, chiSquare } of corrected.figures.teams) {
    expect(Math.abs(correlation)).toBeLessThan(0.1);
    // Tables give 103.4 for 63 degrees of freedom at 0.001.
    expect(chiSquare).toMatchObject({ uniform: true, limit: expect.closeTo(103.4, 0) });
  }
});

describe('histogram', () => {
  const counts = async (request) => (await labOutcome('histogram', request)).rows.map((row) => row[3]);

  test('top-bin gives 256 in bin 0 and 3 in bin 255, and the corrected kernel 4 in all', async () => {
    expect(await counts({ fault: 'top-bin' })).toEqual([256, ...Array(254).fill(4), 3]);
    expect(await counts({})).toEqual(Array(256).fill(4));
    const { finding, view } = await labOutcome('histogram', { fault: 'top-bin' });
    expect(finding).toEqual({
      stage: 'histogram',
      buffer: 'counts',
      index: 0,
      expected: 4,
      actual: 256,
      wrong: 2,
    });
    expect(view().keys).toBe(257);
  });

  test('keeps Unix milliseconds apart, and reports what it does not bin', async () => {
    const values = [0, 1, 2, 3, 4, 9, NaN, Infinity].map((step) => 1.7e12 + step);
    const request = { columns: [values], options: { bins: 4, range: [1.7e12, 1.7e12 + 4] } };
    expect(await counts(request)).toEqual([1, 1, 1, 2]);
    expect((await labOutcome('histogram', request)).notes).toMatch(/2 non-finite values.*1 value outside/);
  });

  test('puts every value between the edges that its CSV gives', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1 }),
        fc.integer({ min: 1, max: 20 }),
        async (tenths, bins) => {
          const values = tenths.map((tenth) => tenth / 10);
          const { rows } = await labOutcome('histogram', { columns: [values], options: { bins } });
          for (const [bin, low, high, count] of rows) {
            expect(values.filter((value) => value >= low && (value < high || bin === bins - 1)).length).toBe(
              count,
            );
          }
        },
      ),
      SEEDED,
    ));
});

describe('convert', () => {
  const results = async (request) => new Map((await labOutcome('convert', request)).rows);

  test("each fault gives the report's values", async () => {
    const wrapped = await results({ fault: 'wrapping-cast' });
    expect([2 ** 32, 1e20, 3.4028234663852886e38, 5e9, -1].map((value) => wrapped.get(value))).toEqual([
      0, 0, 0, 705032704, 4294967295,
    ]);
    expect((await labOutcome('convert', { fault: 'off-by-compare' })).finding).toMatchObject({
      actual: 4294967040,
      expected: 4294967295,
      wrong: 1,
    });
    expect(new Set((await results({ fault: 'never-written' })).values())).toEqual(new Set([0xcdcdcdcd]));
  });

  test("saturates a user's values", async () => {
    const values = [Infinity, -Infinity, NaN, 1e50, 2.9, 4294967040];
    expect([...(await results({ columns: [values] })).values()]).toEqual([
      4294967295, 0, 0, 4294967295, 2, 4294967040,
    ]);
  });

  test('never gives less for a greater value', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.double({ noNaN: true })), async (values) => {
        const { finding, rows } = await labOutcome('convert', { columns: [values.sort((a, b) => a - b)] });
        expect(finding).toBeUndefined();
        const words = rows.map(([, word]) => word);
        expect(words).toEqual(words.toSorted((a, b) => a - b));
      }),
      SEEDED,
    ));

  test('reads values as programmers type them', () => {
    expect(['2^32', '-2**-1', '0xFF', '4294967295.0f', 'inf', 'nan'].map(typedValue)).toEqual([
      2 ** 32,
      -0.5,
      255,
      4294967295,
      Infinity,
      NaN,
    ]);
    expect(() => typedValue('1,234')).toThrow(/two numbers/);
  });
});
