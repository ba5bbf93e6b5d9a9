import { HULLS } from '../../kernels/battle/hulls.ts';
import { CELL, CELL_BITS, RECORD_WORDS } from '../../kernels/battle/records.ts';
import { createGrid } from '../../kernels/grid/grid.ts';
import type { GridLayout } from '../../kernels/grid/layout.ts';
import { fractionOf, freshWords, SPREADS, type Spread } from '../harness/data.ts';
import { freshMelee } from '../harness/scenario.ts';
import { checkGrid, cudaGrids, digestOf } from '../harness/grid-check.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

const STEP = Math.max(...HULLS.TOP_SPEED);

function scattered(size: number, { columns, rows }: GridLayout, spread: Spread): Uint32Array {
  const records = freshWords(RECORD_WORDS * size);
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    records[at] = fractionOf(records[at], spread) * columns * CELL;
    records[at + 1] = fractionOf(records[at + 1], spread) * rows * CELL;
  }
  return records;
}

/** As a running battle leaves them: in last frame's cell order, each moved by up to the top speed on both axes. */
function movedOn(sorted: Uint32Array, layout: GridLayout): Uint32Array {
  const moved = (place: number, noise: number, cells: number) =>
    Math.max(0, Math.min(cells * CELL - 1, place + (noise % (2 * STEP + 1)) - STEP));
  for (let at = 0; at < sorted.length; at += RECORD_WORDS) {
    sorted[at] = moved(sorted[at], sorted[at + 3] & 0xffff, layout.columns);
    sorted[at + 1] = moved(sorted[at + 1], sorted[at + 3] >>> 16, layout.rows);
  }
  return sorted;
}

export default {
  async *run(bench) {
    const { space, size, peers } = bench;
    const { map, border } = freshMelee(size);
    const layout = { ...map, border, cellBits: CELL_BITS };
    const records = space.buffer('records', 4 * RECORD_WORDS * size);
    const count = space.upload('count', Uint32Array.of(size));
    const grid = await createGrid(space, { records, count, capacity: size, layout, stable: false });

    for (const spread of SPREADS) {
      let input = scattered(size, layout, spread);
      for (const order of ['random order', 'nearly sorted']) {
        const job = { work: `grid, ${order}, ${spread}`, bytes: 2 * input.byteLength };
        const expected = { layout, digest: digestOf(input) };
        space.write(records, input);
        const time = await timePasses(bench, grid.passes);
        const sorted = await space.readWords(grid.sorted);
        checkGrid('Misfire', sorted, await space.readWords(grid.starts), expected);
        yield { ...job, ...time };
        yield* cudaGrids(peers, job, input, expected);
        input = movedOn(sorted, layout);
      }
    }
  },
} satisfies Suite;
