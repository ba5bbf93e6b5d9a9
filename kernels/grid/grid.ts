import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import { createScan } from '../base/scan.ts';
import { createSort } from '../base/sort/sort.ts';
import type { Workspace } from '../base/workspace.ts';
import { RECORD_BYTES } from '../battle/records.ts';
import { ABSENT, shapeOf, type GridLayout } from './layout.ts';

const KEY_FILES = ['grid/key.wgsl', 'grid/sort-key.wgsl', 'grid/cell.wgsl'];

/** For a kernel that calls `count_in`. It declares `shape` and `cell_counts`, and stands in for the grid's first pass. */
export const COUNT_IN_FILES = ['grid/count-in.wgsl', ...KEY_FILES];

export interface GridOptions {
  /** 16-byte records whose first two words are x and y. */
  records: GPUBuffer;
  /** How many of them are live. */
  count: GPUBuffer;
  capacity: number;
  layout: GridLayout;
  /** Keeps the records' order within a cell, by a radix sort. Otherwise a faster counting sort leaves it to chance. */
  stable: boolean;
}

export interface Grid {
  passes: Pass[];
  /** The records in cell order. */
  sorted: GPUBuffer;
  /** Cell c holds `sorted[starts[c]]` up to `sorted[starts[c + 1]]`. Every entry is written in every frame. */
  starts: GPUBuffer;
  /** What the first pass counts into. The others leave its counts zeroed. */
  counts: GPUBuffer;
  /** On the stable route: the pairs as hashed, and the sort that orders them. */
  radix?: { keys: GPUBuffer; indices: GPUBuffer; sort: Awaited<ReturnType<typeof createSort>> };
}

export async function createGrid(space: Workspace, options: GridOptions): Promise<Grid> {
  const { records, count: live, capacity, layout, stable } = options;
  const shape = shapeOf(layout);
  const { counts, starts, passes: scan } = createScan(space, 'cells', shape.cells, stable ? 0 : capacity);
  const sorted = space.buffer('sorted', capacity * RECORD_BYTES);
  const bind = { shape, live, capacity, records, starts, sorted };

  if (!stable) {
    const pass = (entry: string) =>
      space.pass({
        label: entry,
        files: ['grid/counting.wgsl', ...COUNT_IN_FILES],
        entry,
        constants: { ABSENT },
        bind: { ...bind, cell_counts: counts },
        workgroups: workgroupsFor(capacity),
      });
    const passes = await Promise.all([pass('count'), scan, pass('place')]);
    return { passes: passes.flat(), sorted, starts, counts };
  }

  const pass = (entry: string, own: Record<string, GPUBuffer>) =>
    space.pass({
      label: entry,
      files: ['grid/stable.wgsl', 'grid/sort-count.wgsl', ...KEY_FILES],
      entry,
      constants: { ABSENT },
      bind: { ...bind, counts, ...own },
      workgroups: workgroupsFor(capacity),
    });
  const words = (label: string) => space.buffer(label, 4 * capacity);
  const own = { keys: words('keys'), indices: words('indices'), to_sort: space.buffer('count to sort', 4) };
  const { keys, indices } = own;
  const bits = 32 - Math.clz32(shape.cells);
  const sorting = createSort(space, { keys, values: indices, count: own.to_sort, capacity, bits });
  const [hash, sort, reorder, table] = await Promise.all([
    pass('hash', own),
    sorting,
    sorting.then(({ values }) => pass('reorder', { ...own, indices: values })),
    scan,
  ]);
  return {
    passes: [hash, ...sort.passes, reorder, ...table],
    sorted,
    starts,
    counts,
    radix: { keys, indices, sort },
  };
}
