import type { Pass } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { createHistogramCore } from './core.ts';
import { edgesOf, type Range } from './edges.ts';

/** A guess is a fixed-point number of bin widths. With the most bins, these fraction bits still fit a word. */
const GUESS_BITS = 12;

/** The edges as search.wgsl compares them with an f32: the float nearer zero, and a low word set if that is inexact. */
function edgeWords(edges: Float64Array): Uint32Array {
  const floats = Float32Array.from(edges);
  const bits = new Uint32Array(floats.buffer);
  const words = new Uint32Array(2 * edges.length);
  edges.forEach((edge, index) => {
    const roundedAway = Math.abs(floats[index]) > Math.abs(edge);
    words.set([Number(floats[index] !== edge), bits[index] - Number(roundedAway)], 2 * index);
  });
  return words;
}

/** How a value becomes a guess, and how far a guess can be off on any GPU. */
function guessFor(edges: Float64Array) {
  const bins = edges.length - 1;
  const [low, high] = [edges[0], edges[bins]];
  const scale = (bins * 2 ** GUESS_BITS) / (high - low);
  // Four roundings of a unit in the last place, in any order; and a GPU may flush tiny floats to zero.
  const error = scale * (2 ** -21 * (Math.abs(low) + Math.abs(high)) + 2 ** -124);
  const usable = scale > 2 ** -100 && scale < 2 ** 100 && error < 2 ** GUESS_BITS;
  return usable ? { low, scale, doubt: Math.ceil(error) + 1 } : { low: 0, scale: 0, doubt: 2 ** GUESS_BITS };
}

/** An exact histogram of f32 values that are already on the GPU. `countsIn` reads the table. */
export async function createFloatHistogram(
  space: Workspace,
  { values, count, bins, range }: { values: GPUBuffer; count: number; bins: number; range: Range },
): Promise<{ passes: Pass[]; table: GPUBuffer }> {
  const edges = edgesOf(range, bins);
  const core = createHistogramCore(space, bins);
  const passes = await Promise.all([
    core.tally({
      label: 'tally floats',
      files: ['histogram/floats.wgsl', 'histogram/search.wgsl'],
      entry: 'tally_floats',
      constants: { GUESS_BITS },
      bind: { edges: space.upload('edges', edgeWords(edges)), job: { count, ...guessFor(edges) }, values },
      items: count,
    }),
    core.store('store'),
  ]);
  return { passes, table: core.table };
}
