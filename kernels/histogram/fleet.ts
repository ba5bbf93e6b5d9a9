import type { Pass } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { FIELDS } from '../battle/records.ts';
import { createHistogramCore } from './core.ts';
import { FLEET_BINS, MEASURES } from './measures.ts';
import { countsIn } from './table.ts';

/** The distributions of hull, shield and speed among living ships. */
export async function createFleetHistograms(
  space: Workspace,
  { roster, ships }: { roster: GPUBuffer; ships: number },
): Promise<{ passes: Pass[]; table: GPUBuffer }> {
  const core = createHistogramCore(space, FLEET_BINS, MEASURES.length);
  const passes = await Promise.all([
    core.tally({
      label: 'tally fleet',
      files: ['histogram/fleet.wgsl', 'battle/records.wgsl'],
      entry: 'tally_fleet',
      constants: { ...FIELDS, FLEET_BINS, HIGHS: MEASURES.map(({ high }) => high) },
      bind: { roster, ships },
      items: ships,
    }),
    core.store('store'),
  ]);
  return { passes, table: core.table };
}

export const readFleetHistograms = (table: Uint32Array) =>
  MEASURES.map(({ name, high }, index) => ({
    name,
    low: 0,
    high,
    counts: [...countsIn(table, FLEET_BINS, index)],
  }));
