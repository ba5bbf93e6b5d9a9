import { RECORD_WORDS } from '../../battle/records.ts';
import { ABSENT, shapeOf } from '../layout.ts';
import { cellOf } from '../reference.ts';
import { INDEX_WORD, type Placement, type Points } from './placement.ts';

export interface GridTables {
  sorted: Uint32Array;
  starts: Uint32Array;
}

/** Undefined for a point that is in no cell. */
export function cellOfPoint({ records, layout }: Placement, point: number): number | undefined {
  const at = point * RECORD_WORDS;
  return records[at] === ABSENT ? undefined : cellOf(layout, records[at], records[at + 1]);
}

/** Counts the neighbours that these tables lead to, by dx² + dy² ≤ r² in doubles, and tells `found` of each. */
export function exactCounter({ x, y, radius }: Points, placement: Placement, { sorted, starts }: GridTables) {
  const { stride } = shapeOf(placement.layout);
  const limit = radius * radius;
  return (point: number, found?: (other: number) => void): number => {
    const cell = cellOfPoint(placement, point);
    if (cell === undefined) return 0;
    let count = 0;
    for (let middle = cell - stride; middle <= cell + stride; middle += stride) {
      const end = starts[middle + 2];
      for (let slot = starts[middle - 1]; slot < end; slot++) {
        const other = sorted[slot * RECORD_WORDS + INDEX_WORD];
        const dx = x[other] - x[point];
        const dy = y[other] - y[point];
        if (!(dx * dx + dy * dy <= limit) || other === point) continue;
        count++;
        found?.(other);
      }
    }
    return count;
  };
}

/** How many pairs a count of the first `live` points compares. */
export function pairsToCompare(placement: Placement, live: number, { starts }: GridTables): number {
  const { stride } = shapeOf(placement.layout);
  const inRow = (middle: number) => starts[middle + 2] - starts[middle - 1];
  let pairs = 0;
  for (let point = 0; point < live; point++) {
    const cell = cellOfPoint(placement, point);
    if (cell !== undefined) pairs += inRow(cell - stride) + inRow(cell) + inRow(cell + stride);
  }
  return pairs;
}
