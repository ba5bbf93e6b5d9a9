import type { Gpu } from '../device.ts';
import { WORKGROUP, workgroupsFor } from '../dispatch.ts';
import type { Workspace } from '../workspace.ts';
import { passesOf, RADIX, type DigitPlan, type SortInput } from './digits.ts';

/** A tile then holds 16 pairs of each digit value on average, so its stores fill whole 64-byte lines. */
const PAIRS_PER_THREAD = 16;
const TILE = WORKGROUP * PAIRS_PER_THREAD;

/** Barriers are nearly free on a GPU and dear on a CPU. A tile needs a little more than WebGPU's least memory. */
export const suitsTiles = ({ software, device }: Gpu) =>
  !software && device.limits.maxComputeWorkgroupStorageSize >= 4 * (TILE + RADIX);

/** One workgroup a tile, which it orders in workgroup memory. Reduce-then-scan: no workgroup waits for another. */
export function planTileSort(space: Workspace, input: SortInput): DigitPlan {
  const tiles = workgroupsFor(input.capacity, TILE);
  const ends = space.buffer('digit ends', 4 * RADIX * tiles);
  const sums = space.buffer('digit sums', 4 * RADIX * (tiles + 1));
  const shared = { constants: { PAIRS_PER_THREAD, TILE, RADIX }, bind: { ends, sums } };
  return (round) =>
    passesOf(space, input, round, shared, [
      { entry: 'count_digits', files: ['tile-count.wgsl', 'prefix.wgsl'], workgroups: tiles },
      {
        entry: 'scan_digits',
        files: ['tile-scan.wgsl', 'prefix.wgsl'],
        workgroups: workgroupsFor(2 ** round.bits, 4),
      },
      { entry: 'scatter', files: ['tile-scatter.wgsl'], workgroups: tiles },
    ]);
}
