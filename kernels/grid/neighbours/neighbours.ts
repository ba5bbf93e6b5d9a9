import { workgroupsFor } from '../../base/dispatch.ts';
import type { Workspace } from '../../base/workspace.ts';
import type { Grid } from '../grid.ts';
import { ABSENT, shapeOf } from '../layout.ts';
import { INDEX_WORD, ROUNDING, type Placement } from './placement.ts';

/** Keeps one launch well inside the two seconds after which Windows resets a GPU. */
const PAIRS_A_LAUNCH = 2 ** 29;

export interface NeighbourSearch {
  placement: Placement;
  /** `placement.records` on the GPU, and the grid built from the first `live` of them. */
  records: GPUBuffer;
  live: number;
  grid: Grid;
  pairs: number;
  /** Counts for a point that has a pair too near the radius for whole units to tell. */
  settle(point: number): number;
}

/** For each point, the other points within the radius. */
export async function countNeighbours(
  space: Workspace,
  { placement, records, live, grid: { sorted, starts }, pairs, settle }: NeighbourSearch,
): Promise<{ counts: Uint32Array; settled: number }> {
  const neighbours = space.buffer('neighbours', 8 * live);
  const bounds = { inner: Math.max(0, placement.reach - ROUNDING), outer: placement.reach + ROUNDING };
  const batch = Math.ceil(live / Math.max(1, pairs / PAIRS_A_LAUNCH));
  for (let first = 0; first < live; first += batch) {
    const search = { ...bounds, first, end: Math.min(live, first + batch) };
    const pass = await space.pass({
      label: 'count neighbours',
      files: ['grid/neighbours/neighbours.wgsl', 'grid/cell.wgsl'],
      entry: 'count_neighbours',
      constants: { ABSENT, INDEX_WORD },
      bind: { shape: shapeOf(placement.layout), search, records, sorted, starts, neighbours },
      workgroups: workgroupsFor(batch),
    });
    await space.run([pass]);
  }

  const found = await space.readWords(neighbours, 2 * live);
  let settled = 0;
  const counts = new Uint32Array(live).map((_, point) => {
    if (!found[2 * point + 1]) return found[2 * point];
    settled++;
    return settle(point);
  });
  return { counts, settled };
}
