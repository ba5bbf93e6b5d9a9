import { HULLS } from '../../kernels/battle/hulls.ts';
import { CELL, CELL_BITS, RECORD_WORDS } from '../../kernels/battle/records.ts';
import { createGrid } from '../../kernels/grid/grid.ts';
import { shapeOf, type GridLayout } from '../../kernels/grid/layout.ts';
import { buildGrid, cellOf } from '../../kernels/grid/reference.ts';
import { checkEach, fractionOf, freshWords, SPREADS, type Spread } from '../harness/data.ts';
import { freshMelee } from '../harness/scenario.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

const STEP = Math.max(...HULLS.TOP_SPEED);
/** The sorting peers keep a table of ends as well, and give an empty cell this start. */
const EMPTY = 0xffffffff;

function scattered(size: number, { columns, rows }: GridLayout, spread: Spread): Uint32Array {
  const records = freshWords(RECORD_WORDS * size);
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    records[at] = fractionOf(records[at], spread) * columns * CELL;
    records[at + 1] = fractionOf(records[at + 1], spread) * rows * CELL;
  }
  return records;
}

/** As a running battle leaves them: in last frame's cell order, each moved by up to the top speed on both axes. */
function nearlySorted(records: Uint32Array, layout: GridLayout): Uint32Array {
  const { sorted } = buildGrid(records, layout);
  const moved = (place: number, noise: number, cells: number) =>
    Math.max(0, Math.min(cells * CELL - 1, place + (noise % (2 * STEP + 1)) - STEP));
  for (let at = 0; at < sorted.length; at += RECORD_WORDS) {
    sorted[at] = moved(sorted[at], sorted[at + 3] & 0xffff, layout.columns);
    sorted[at + 1] = moved(sorted[at + 1], sorted[at + 3] >>> 16, layout.rows);
  }
  return sorted;
}

/** The third word of each input record is its index. The order within a cell is free. */
function checkGrid(
  by: string,
  input: Uint32Array,
  layout: GridLayout,
  sorted: Uint32Array,
  starts: Uint32Array,
) {
  const seen = new Uint8Array(input.length / RECORD_WORDS);
  let nextCell = 0;
  checkEach(`${by}'s grid`, seen.length, (index) => {
    const at = RECORD_WORDS * index;
    const source = sorted[at + 2];
    for (let word = 0; word < RECORD_WORDS; word++) {
      if (sorted[at + word] !== input[RECORD_WORDS * source + word]) return false;
    }
    const cell = cellOf(layout, sorted[at], sorted[at + 1]);
    for (; nextCell <= cell; nextCell++) {
      if (starts[nextCell] !== index && (nextCell === cell || starts[nextCell] !== EMPTY)) return false;
    }
    return cell === nextCell - 1 && seen[source]++ === 0;
  });
}

export default {
  async *run(bench) {
    const { space, size, peers } = bench;
    const { map, border } = freshMelee(size);
    const layout = { ...map, border, cellBits: CELL_BITS };
    const { stride, cells, cell_bits, first_cell } = shapeOf(layout);
    const records = space.buffer('records', 4 * RECORD_WORDS * size);
    const count = space.upload('count', Uint32Array.of(size));
    const grid = await createGrid(space, { records, count, capacity: size, layout, stable: false });

    for (const spread of SPREADS) {
      const random = scattered(size, layout, spread);
      const orders = { 'nearly sorted': nearlySorted(random, layout), 'random order': random };
      for (const [order, input] of Object.entries(orders)) {
        for (let index = 0; index < size; index++) input[RECORD_WORDS * index + 2] = index;
        const job = { work: `grid, ${order}, ${spread}`, bytes: 2 * input.byteLength };
        space.write(records, input);
        const time = await timePasses(bench, grid.passes);
        checkGrid(
          'Misfire',
          input,
          layout,
          await space.readWords(grid.sorted),
          await space.readWords(grid.starts),
        );
        yield { ...job, ...time };
        yield* peers.cuda({
          ...job,
          peers: ['atomic count + CUB scan', 'CUB radix sort', 'Thrust sort_by_key'],
          input,
          parameters: [stride, cells, cell_bits, first_cell],
          check: (output, by) => checkGrid(by, input, layout, output, output.subarray(input.length)),
        });
      }
    }
  },
} satisfies Suite;
