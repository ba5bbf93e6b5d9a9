import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import type { PassOptions, Workspace } from '../base/workspace.ts';
import { tableWords } from './table.ts';

/** Workgroups queue up to merge their tallies into the same few lines of storage, so they are large and few. */
const MOST_THREADS = 1024;
const MOST_WORKGROUPS = 256;
const ITEMS_PER_WORKGROUP = 8192;
/** Tallies kept in workgroup memory. Bins past these are too many to contend, and count straight into storage. */
const LOCAL_TALLIES = 512;

type FrontEnd = Omit<PassOptions, 'workgroups'> & { items: number };

export interface HistogramCore {
  /** For each histogram, a counter a bin and one more. Storing the keys clears them. */
  tallies: GPUBuffer;
  /** For each histogram, `tableWords(bins)` words: see table.ts. */
  table: GPUBuffer;
  /** A pass of a front end that finds bins and calls the functions of tally.wgsl. */
  tally(frontEnd: FrontEnd): Promise<Pass>;
  /** `store` does the work of the other two in one dispatch. */
  store(entry: 'store' | 'store_counts' | 'store_keys'): Promise<Pass>;
}

/** What every front end shares: counting into bins, then storing the result as keys and counts. */
export function createHistogramCore(space: Workspace, bins: number, histograms = 1): HistogramCore {
  const tallies = space.buffer('tallies', 4 * histograms * (bins + 1));
  const table = space.buffer('histogram table', 4 * histograms * tableWords(bins));
  const { maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupSizeX } = space.gpu.device.limits;
  const THREADS = Math.min(MOST_THREADS, maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupSizeX);
  return {
    tallies,
    table,
    tally: ({ items, files, constants, bind, ...frontEnd }) =>
      space.pass({
        ...frontEnd,
        files: [...files, 'histogram/tally.wgsl', 'histogram/bin.wgsl'],
        constants: { ...constants, THREADS, LOCAL_TALLIES },
        bind: { ...bind, bins, tallies },
        workgroups: Math.min(MOST_WORKGROUPS, workgroupsFor(items, ITEMS_PER_WORKGROUP)),
      }),
    store: (entry) =>
      space.pass({
        label: entry.replace('_', ' '),
        files: ['histogram/store.wgsl'],
        entry,
        bind: { shape: { bins, table_words: tableWords(bins) }, tallies, table },
        workgroups: histograms,
      }),
  };
}
