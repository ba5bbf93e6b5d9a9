import { RECORD_WORDS } from '../../kernels/battle/records.ts';
import { shapeOf, type GridLayout } from '../../kernels/grid/layout.ts';
import type { CudaJob, Peers } from './peers.ts';

/** The sorting peers keep a table of ends as well, and give an empty cell this start. */
const EMPTY = 0xffffffff;

/** The same for any order of the same records. Unlike a look-up of each one, it reads memory in order. */
export function digestOf(records: Uint32Array): number {
  let sum = 0;
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    let hash = 0;
    for (let word = 0; word < RECORD_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ records[at + word], 0x9e3779b1);
    sum = (sum + hash) | 0;
  }
  return sum;
}

/** Throws unless `sorted` holds the input's records in cell order, and `starts` finds them. Order within a cell is free. */
export function checkGrid(
  by: string,
  sorted: Uint32Array,
  starts: Uint32Array,
  { layout, digest }: { layout: GridLayout; digest: number },
): void {
  if (digestOf(sorted) !== digest) throw new Error(`${by}'s grid does not hold the input's records.`);
  const { stride, cell_bits, first_cell } = shapeOf(layout);
  let reached = -1;
  for (let index = 0, at = 0; at < sorted.length; index++, at += RECORD_WORDS) {
    const cell = first_cell + (sorted[at + 1] >>> cell_bits) * stride + (sorted[at] >>> cell_bits);
    if (cell < reached) throw new Error(`${by}'s grid is out of order at record ${index}.`);
    while (reached < cell) {
      const start = starts[++reached];
      if (start !== index && (reached === cell || start !== EMPTY))
        throw new Error(`${by}'s grid has a wrong start for cell ${reached}.`);
    }
  }
}

/** The three CUDA routes to the same grid, each checked. */
export function cudaGrids(
  peers: Peers,
  job: Pick<CudaJob, 'work' | 'bytes'>,
  input: Uint32Array,
  expected: Parameters<typeof checkGrid>[3],
) {
  const { stride, cells, cell_bits, first_cell } = shapeOf(expected.layout);
  return peers.cuda({
    ...job,
    peers: ['atomic count + CUB scan', 'CUB radix sort', 'Thrust sort_by_key'],
    input,
    parameters: [stride, cells, cell_bits, first_cell],
    check: (output, by) =>
      checkGrid(by, output.subarray(0, input.length), output.subarray(input.length), expected),
  });
}
