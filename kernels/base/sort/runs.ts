import { workgroupsFor } from '../dispatch.ts';
import type { Workspace } from '../workspace.ts';
import { passesOf, RADIX, type DigitPlan, type SortInput } from './digits.ts';

/** Each run pays for a row of RADIX counters, so a shorter one would spend more on them than on its keys. */
const SHORTEST_RUN = 256;
/** One thread a digit value adds up the rows, so their number bounds its loop. */
const MOST_RUNS = 4096;
const RUNS_PER_WORKGROUP = 16;

/** One thread a run of consecutive pairs. It needs no barrier and no workgroup memory. */
export function planRunSort(space: Workspace, input: SortInput): DigitPlan {
  const runs = Math.min(MOST_RUNS, Math.ceil(input.capacity / SHORTEST_RUN));
  const offsets = space.buffer('sort offsets', 4 * RADIX * runs);
  const totals = space.buffer('digit totals', 4 * RADIX);
  const shared = { constants: { SHORTEST_RUN, MOST_RUNS, RUNS_PER_WORKGROUP }, bind: { offsets, totals } };
  const kernel = (entry: string, threads: number) => ({
    entry,
    files: ['runs.wgsl'],
    workgroups: workgroupsFor(threads, RUNS_PER_WORKGROUP),
  });
  return (round) =>
    passesOf(space, input, round, shared, [
      kernel('count_digits', runs),
      kernel('scan_digits', 2 ** round.bits),
      kernel('scatter', runs),
    ]);
}
