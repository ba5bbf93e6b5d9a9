import type { Gpu } from '../device.ts';
import { WORKGROUP, workgroupsFor } from '../dispatch.ts';
import type { Workspace } from '../workspace.ts';
import { passesOf, RADIX, type DigitPlan, type SortInput } from './digits.ts';

/** A tile then holds 16 pairs of each digit value on average, so its stores fill whole 64-byte lines. */
const PAIRS_PER_THREAD = 16;
const TILE = WORKGROUP * PAIRS_PER_THREAD;
/** The scan adds up whole blocks, then the tiles of one. At 2^24 pairs there are as many of each. */
const BLOCK = 64;

/** Barriers are nearly free on a GPU and dear on a CPU. A tile needs a little more than WebGPU's least memory. */
export const suitsTiles = ({ software, device }: Gpu) =>
  !software && device.limits.maxComputeWorkgroupStorageSize >= 4 * (TILE + RADIX);

/** One workgroup a tile, which it orders in workgroup memory. Reduce-then-scan: no workgroup waits for another. */
export function planTileSort(space: Workspace, input: SortInput): DigitPlan {
  const tiles = workgroupsFor(input.capacity, TILE);
  const blocks = workgroupsFor(tiles, BLOCK);
  const rows = (label: string, count: number) => space.buffer(label, 4 * RADIX * count);
  const shared = {
    constants: { PAIRS_PER_THREAD, TILE, BLOCK, RADIX },
    bind: {
      ends: rows('digit ends', tiles),
      block_ends: rows('digit ends by block', blocks),
      sums: rows('digit sums', tiles + 1),
    },
  };
  return (round) =>
    passesOf(space, input, round, shared, [
      { entry: 'count_digits', files: ['tile-count.wgsl'], workgroups: tiles },
      { entry: 'scan_digits', files: ['tile-scan.wgsl'], workgroups: blocks },
      { entry: 'scatter', files: ['tile-scatter.wgsl'], workgroups: tiles },
    ]);
}
