import { encodePasses } from '../../../../../kernels/base/dispatch.ts';
import { submit } from '../../../../../kernels/base/readback.ts';
import type { Workspace } from '../../../../../kernels/base/workspace.ts';
import { RECORD_WORDS } from '../../../../../kernels/battle/records.ts';
import { createGrid } from '../../../../../kernels/grid/grid.ts';
import { shapeOf } from '../../../../../kernels/grid/layout.ts';
import { exactCounter, type GridTables } from '../../../../../kernels/grid/neighbours/exact.ts';
import { countNeighbours } from '../../../../../kernels/grid/neighbours/neighbours.ts';
import type { Placement, Points } from '../../../../../kernels/grid/neighbours/placement.ts';

export interface GridInput {
  /** Those past `live` are the leftovers of an earlier frame. */
  points: Points;
  live: number;
  placement: Placement;
  pairs: number;
}

export interface GridRun extends GridTables {
  /** The points' order after the hash, then after each digit of the sort. */
  orders: { label: string; order: Uint32Array }[];
  counts: Uint32Array;
  settled: number;
}

/** Its live slots repeat the leftovers, so that the next frame finds nothing of its own in any buffer. */
function earlierFrame(records: Uint32Array, live: number): Uint32Array {
  const start = live * RECORD_WORDS;
  return start === records.length
    ? records
    : records.map((_, at) => records[at < start ? start + (at % (records.length - start)) : at]);
}

export async function runGrid(
  space: Workspace,
  { points, live, placement, pairs }: GridInput,
): Promise<GridRun> {
  const capacity = points.x.length;
  const records = space.upload('records', earlierFrame(placement.records, live));
  const count = space.upload('count', Uint32Array.of(capacity));
  const grid = await createGrid(space, { records, count, capacity, layout: placement.layout, stable: true });
  // The earlier frame is submitted directly, which keeps it out of the passes that the screen steps through.
  if (capacity > live) await submit(space.gpu, (commands) => encodePasses(commands, grid.passes));
  space.write(records, placement.records.subarray(0, live * RECORD_WORDS));
  space.write(count, Uint32Array.of(live));

  const { indices, sort } = grid.radix!;
  const stops = [
    { label: 'hashed', after: grid.passes[0], values: indices },
    ...sort.steps.map(({ shift, bits, passes, values }) => ({
      label: `bits ${shift}–${shift + bits - 1}`,
      after: passes.at(-1),
      values,
    })),
  ];
  const orders: GridRun['orders'] = [];
  for (const pass of grid.passes) {
    await space.run([pass]);
    const stop = stops.find(({ after }) => after === pass);
    if (stop) orders.push({ label: stop.label, order: await space.readWords(stop.values, capacity) });
  }

  const tables = {
    sorted: await space.readWords(grid.sorted, capacity * RECORD_WORDS),
    starts: await space.readWords(grid.starts, shapeOf(placement.layout).cells + 1),
  };
  const settle = exactCounter(points, placement, tables);
  return {
    ...tables,
    orders,
    ...(await countNeighbours(space, { placement, records, live, grid, pairs, settle })),
  };
}
