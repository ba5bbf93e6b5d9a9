import { workgroupsFor } from '../dispatch.ts';
import type { Workspace } from '../workspace.ts';
import { RADIX, type DigitPlan, type SortInput } from './digits.ts';

/** Each run pays for a row of RADIX counters, so a shorter one would spend more on them than on its keys. */
const SHORTEST_RUN = 256;
/** One thread a digit value adds up the rows, so their number bounds its loop. */
const MOST_RUNS = 4096;
const RUNS_PER_WORKGROUP = 16;

/** One thread a run of consecutive pairs. It has no barrier, which a CPU pays dearly for, and needs no feature. */
export function planRunSort(space: Workspace, { count, capacity }: SortInput): DigitPlan {
  const runs = Math.min(MOST_RUNS, Math.ceil(capacity / SHORTEST_RUN));
  const offsets = space.buffer('sort offsets', 4 * RADIX * runs);
  const totals = space.buffer('digit totals', 4 * RADIX);
  return (digit, from, to) => {
    const pass = (label: string, entry: string, threads: number) =>
      space.pass({
        label: `${label}, bits ${digit.shift} to ${digit.shift + digit.bits - 1}`,
        files: ['base/sort/runs.wgsl', 'base/sort/pairs.wgsl'],
        entry,
        constants: { SHORTEST_RUN, MOST_RUNS, RUNS_PER_WORKGROUP },
        bind: {
          job: { ...digit, capacity },
          count,
          ...from,
          sorted_keys: to.keys,
          sorted_values: to.values,
          offsets,
          totals,
        },
        workgroups: workgroupsFor(threads, RUNS_PER_WORKGROUP),
      });
    return Promise.all([
      pass('count digits', 'count_digits', runs),
      pass('scan digits', 'scan_digits', 2 ** digit.bits),
      pass('scatter', 'scatter', runs),
    ]);
  };
}
