import type { Pass } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { createHistogramCore } from './core.ts';
import { edgesOf, type Range } from './edges.ts';

const FLT_MAX = 2 ** 128 - 2 ** 104;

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

/** The guess of floats.wgsl. Where f32 cannot make a useful one, it leaves every edge in doubt. */
function guessFor(edges: Float64Array) {
  const bins = edges.length - 1;
  const [low, high] = [edges[0], edges[bins]];
  const magnitude = Math.min(FLT_MAX, Math.max(-low, high));
  const [largest] = new Uint32Array(Float32Array.of(magnitude).buffer);
  const fraction_bits = Math.clz32(bins) - 2;
  const span = bins * 2 ** fraction_bits;
  const scale = span / (high - low);
  // Four roundings, each of up to a unit in the last place; and a GPU may flush tiny floats to zero.
  const error = Math.ceil(scale * (2 ** -20 * Math.max(-low, high) + 2 ** -124)) + 2;
  const guess =
    scale > 2 ** -100 && scale < 2 ** 100 && error < span / 4
      ? { scale, offset: error - low * scale, doubt: 2 * error }
      : { scale: 0, offset: 2 * span, doubt: 3 * span };
  return { largest, fraction_bits, ...guess };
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
      bind: { edges: space.upload('edges', edgeWords(edges)), job: { count, ...guessFor(edges) }, values },
      items: count,
    }),
    core.store('store'),
  ]);
  return { passes, table: core.table };
}
