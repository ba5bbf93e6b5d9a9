import { fieldOf, FIELDS, RECORD_WORDS } from '../battle/records.ts';
import { FLEET_BINS, MEASURES } from './measures.ts';
import { countsIn, tableWords } from './table.ts';

/** The reference for fleet.ts. */
export function fleetHistogramTable(roster: Uint32Array): Uint32Array {
  const table = new Uint32Array(MEASURES.length * tableWords(FLEET_BINS));
  MEASURES.forEach(({ field, high }, histogram) => {
    for (let key = 0; key < FLEET_BINS; key++) table[histogram * tableWords(FLEET_BINS) + key] = key;
    const counts = countsIn(table, FLEET_BINS, histogram);
    for (let ship = 0; ship < roster.length / RECORD_WORDS; ship++) {
      if (!fieldOf(roster, ship, FIELDS.SHIP_HULL)) continue;
      counts[Math.min(FLEET_BINS - 1, Math.floor((fieldOf(roster, ship, field) * FLEET_BINS) / high))]++;
    }
  });
  return table;
}

/** The reference for doubles.ts and floats.ts. Each bin includes its lower edge, and the last its upper edge too. */
export function countBetween(values: Float32Array | Float64Array, edges: Float64Array): Uint32Array {
  const bins = edges.length - 1;
  const [low, high] = [edges[0], edges[bins]];
  const counts = new Uint32Array(bins);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!(value >= low && value <= high)) continue;
    let bin = Math.min(bins - 1, Math.floor(((value - low) / (high - low)) * bins));
    while (value < edges[bin]) bin--;
    while (bin < bins - 1 && value >= edges[bin + 1]) bin++;
    counts[bin]++;
  }
  return counts;
}
