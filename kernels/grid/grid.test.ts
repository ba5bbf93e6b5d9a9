import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordStream } from '../base/random.ts';
import { EDGE_SIZES, firstDifference, testSpace } from '../base/testing.ts';
import { createGrid } from './grid.ts';
import { ABSENT } from './layout.ts';
import { buildGrid, cellOf } from './reference.ts';

const SMALL = { columns: 70, rows: 61, cellBits: 10, border: 1 };

/** The third word of each record is its index, and the fourth tells sets apart. */
function scatter(count, { columns, rows, cellBits }, seed = 1) {
  const next = wordStream(seed);
  const records = new Uint32Array(4 * count);
  for (let index = 0; index < count; index++) {
    records[4 * index] = next() % (columns << cellBits);
    records[4 * index + 1] = next() % (rows << cellBits);
    records[4 * index + 2] = index;
    records[4 * index + 3] = seed;
  }
  return records;
}

/** Gives a function that runs one frame after another in the same buffers. */
async function gridRunner({ capacity, layout, stable, faults = [] }) {
  const space = testSpace(...faults);
  const records = space.upload('records', new Uint32Array(4 * capacity).fill(ABSENT));
  const count = space.buffer('count', 4);
  const grid = await createGrid(space, { records, count, capacity, layout, stable });
  return async (input) => {
    space.write(records, input);
    space.write(count, Uint32Array.of(input.length / 4));
    await space.run(grid.passes);
    const expected = buildGrid(input, layout);
    const sorted = await space.readWords(grid.sorted, expected.sorted.length);
    const starts = await space.readWords(grid.starts, expected.starts.length);
    return { sorted, starts, expected, layout, stable };
  };
}

function expectRight({ sorted, starts, expected, layout, stable }) {
  expect(firstDifference(starts, expected.starts)).toBeUndefined();
  if (!stable) {
    // Undo the chance order: back into input order, then through the reference.
    let strays = 0;
    const byIndex = new Uint32Array(2 * sorted.length + 4).fill(ABSENT);
    for (let at = 0; at < sorted.length; at += 4) {
      const cell = cellOf(layout, sorted[at], sorted[at + 1]);
      if (at / 4 < starts[cell] || at / 4 >= starts[cell + 1]) strays++;
      for (let word = 0; word < 4; word++) byIndex[4 * sorted[at + 2] + word] = sorted[at + word];
    }
    expect(strays).toBe(0);
    sorted = buildGrid(byIndex, layout).sorted;
  }
  expect(firstDifference(sorted, expected.sorted)).toBeUndefined();
}

describe.each([true, false])('stable: %s', (stable) => {
  test('is right at every edge size, shrinking under one capacity', async () => {
    const run = await gridRunner({ capacity: 9000, layout: SMALL, stable });
    for (const size of EDGE_SIZES.toReversed()) expectRight(await run(scatter(size, SMALL, size)));
  });

  test('is right on any grid, down to a single cell', async () => {
    const side = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 200 }));
    const layouts = fc.record({ columns: side, rows: side, cellBits: fc.nat(20), border: fc.nat(3) });
    await fc.assert(
      fc.asyncProperty(layouts, fc.nat(3000), async (layout, size) => {
        const run = await gridRunner({ capacity: size, layout, stable });
        expectRight(await run(scatter(size, layout, size)));
      }),
      { seed: 7, numRuns: 25 },
    );
  });

  test('leaves absent records out', async () => {
    const records = scatter(1000, SMALL);
    for (let index = 0; index < 1000; index += 3) records[4 * index] = ABSENT;
    expectRight(await (await gridRunner({ capacity: 1000, layout: SMALL, stable }))(records));
  });

  test('is right past 65,535 workgroups', async () => {
    const size = 65_535 * 256 + 300;
    const layout = { ...SMALL, columns: 12, rows: 10 };
    expectRight(await (await gridRunner({ capacity: size, layout, stable }))(scatter(size, layout)));
  });

  test('short-key keeps every record but breaks the cells past 2^18', async () => {
    const layout = { ...SMALL, columns: 640, rows: 640 };
    const records = scatter(5000, layout);
    expectRight(await (await gridRunner({ capacity: 5000, layout, stable }))(records));

    const { sorted, starts, expected } = await (
      await gridRunner({ capacity: 5000, layout, stable, faults: ['short-key'] })
    )(records);
    expect(new Set(sorted.filter((_, at) => at % 4 === 2)).size).toBe(5000);
    expect(starts[2 ** 18]).toBe(5000);
    expect(expected.starts[2 ** 18]).toBeLessThan(3500);
  });
});

test('stale-tail is right until the set shrinks, then sorts in leftovers', async () => {
  const run = await gridRunner({ capacity: 4000, layout: SMALL, stable: true, faults: ['stale-tail'] });
  expectRight(await run(scatter(3000, SMALL, 1)));
  const { sorted } = await run(scatter(2000, SMALL, 2));
  expect(sorted.filter((word, at) => at % 4 === 3 && word === 1).length).toBeGreaterThan(500);
});
