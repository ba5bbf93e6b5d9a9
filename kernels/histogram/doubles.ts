import type { Workspace } from '../base/workspace.ts';
import { createHistogramCore } from './core.ts';
import { edgesOf, rangeOf, type Range } from './edges.ts';
import { countsIn } from './table.ts';

/** 32 MiB at a time: well inside any adapter's binding, and GPU memory does not grow with the input. */
const CHUNK = 2 ** 22;

export interface DoublesInput {
  /** Values that are not finite, or lie outside the range, are left out. */
  values: Float64Array;
  bins: number;
  /** By default, that of the finite values. */
  range?: Range;
}

export interface DoublesHistogram {
  edges: Float64Array;
  counts: Uint32Array;
  /** GPU memory after each pass: the tallies, then the table with its counts, then with its keys too. */
  memory: { tallies: Uint32Array; afterCounts: Uint32Array; afterKeys: Uint32Array };
}

/** A histogram whose edges and counts equal those of `numpy.histogram`. */
export async function histogramOfDoubles(
  space: Workspace,
  { values, bins, range = rangeOf(values) }: DoublesInput,
): Promise<DoublesHistogram> {
  const edges = edgesOf(range, bins);
  const core = createHistogramCore(space, bins);
  const items = Math.min(CHUNK, values.length);
  const chunk = space.buffer('values', 8 * items);
  const count = space.buffer('count', 4);
  const [tally, storeCounts, storeKeys] = await Promise.all([
    core.tally({
      label: 'tally doubles',
      files: ['histogram/doubles.wgsl', 'histogram/search.wgsl'],
      entry: 'tally_doubles',
      bind: { edges: space.upload('edges', edges), count, values: chunk },
      items,
    }),
    core.store('store_counts'),
    core.store('store_keys'),
  ]);

  for (let first = 0; first < values.length; first += CHUNK) {
    const part = values.subarray(first, first + CHUNK);
    space.write(chunk, part);
    space.write(count, Uint32Array.of(part.length));
    await space.run([tally]);
    // Uploads would otherwise queue up as a second copy of the whole input.
    await space.gpu.device.queue.onSubmittedWorkDone();
  }
  const tallies = await space.readWords(core.tallies, bins + 1);
  await space.run([storeCounts]);
  const afterCounts = await space.readWords(core.table);
  await space.run([storeKeys]);
  const afterKeys = await space.readWords(core.table);
  return {
    edges,
    counts: countsIn(afterKeys, bins),
    memory: { tallies, afterCounts, afterKeys },
  };
}
