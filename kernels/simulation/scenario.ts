import { CELL_BITS } from '../battle/records.ts';
import type { GridLayout } from '../grid/layout.ts';

export interface MapSize {
  columns: number;
  rows: number;
}

/** Everything that decides a battle, other than the kernels. */
export interface Scenario {
  preset: 'fronts' | 'melee';
  ships: number;
  seed: number;
  teams: number;
  /** In cells; null grows with the fleet. */
  map: MapSize | null;
  /** Empty grid cells on each side of the map. At least one, so that every ship has eight neighbouring cells. */
  border: number;
  /** The mean number of damaged bytes in a telemetry block. */
  noise: number;
  /** Critical shots in every 10,000. */
  criticals: number;
  /** How many shots can be in flight; null grows with the fleet. */
  shotPool: number | null;
}

const SHIPS_PER_CELL = 4;
const ASPECT = 1.6;

export function mapOf({ map, ships }: Scenario): MapSize {
  const cells = Math.max(40, ships / SHIPS_PER_CELL);
  const rows = Math.round(Math.sqrt(cells / ASPECT));
  return map ?? { columns: Math.round(cells / rows), rows };
}

export const shotPoolOf = ({ shotPool, ships }: Scenario) => shotPool ?? Math.max(64, Math.ceil(ships / 2));

export const layoutOf = (scenario: Scenario): GridLayout => ({
  ...mapOf(scenario),
  cellBits: CELL_BITS,
  border: scenario.border,
});
