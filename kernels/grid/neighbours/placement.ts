import { InputError } from '../../base/errors.ts';
import { RECORD_WORDS } from '../../battle/records.ts';
import { ABSENT, shapeOf, type GridLayout } from '../layout.ts';

export interface Points {
  x: Float64Array;
  y: Float64Array;
  radius: number;
}

/** Points as the grid's records: x and y in whole units, then the point's index. */
export interface Placement {
  records: Uint32Array;
  layout: GridLayout;
  /** Units in one radius. */
  reach: number;
  /** Whether empty bands were narrowed to make the points fit. That changes no count. */
  closedGaps: boolean;
}

export const MAX_POINTS = 2 ** 24;
export const INDEX_WORD = 2;
/** Rounding moves each point by half a unit on each axis at most, so a distance by less than this. */
export const ROUNDING = 2;

/** Beyond these, a squared distance would overflow or underflow a double. */
const [LEAST_RADIUS, GREATEST_RADIUS] = [1e-150, 1e150];
const MOST_CELLS = 2 ** 22;
/** The sum of two squared offsets of this many bits fits a u32. */
const RADIUS_BITS = 15;
/** In radii: a band this wide already keeps every pair across it apart. */
const WIDEST_GAP = 1.5;

interface Axis {
  /** In radii. */
  extent: number;
  place(value: number): number;
}

function plainAxis(values: Float64Array, radius: number): Axis {
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  const high = values.reduce((greatest, value) => Math.max(greatest, value), -Infinity);
  return { extent: Math.max(0, high - low) / radius, place: (value) => (value - low) / radius };
}

/** Measures each run of close values from its own start, so a far outlier costs neither cells nor precision. */
function closedAxis(values: Float64Array, radius: number): Axis {
  const sorted = values.toSorted();
  const [firsts, bases] = [[sorted[0]], [0]];
  const inRun = (value: number, run: number) => bases[run] + (value - firsts[run]) / radius;
  for (let index = 1; index < sorted.length; index++) {
    if (sorted[index] - sorted[index - 1] <= WIDEST_GAP * radius) continue;
    bases.push(inRun(sorted[index - 1], bases.length - 1) + WIDEST_GAP);
    firsts.push(sorted[index]);
  }
  const topStep = 2 ** (31 - Math.clz32(firsts.length));
  function place(value: number): number {
    let run = 0;
    for (let step = topStep; step; step >>= 1)
      if (run + step < firsts.length && firsts[run + step] <= value) run += step;
    return inRun(value, run);
  }
  return { extent: place(sorted[sorted.length - 1]), place };
}

/** A point with a coordinate that is not finite is in no cell. */
export function placePoints({ x, y, radius }: Points): Placement {
  if (x.length > MAX_POINTS)
    throw new InputError(`The grid takes up to ${MAX_POINTS.toLocaleString('en')} points.`);
  if (radius !== 0 && !(radius >= LEAST_RADIUS && radius <= GREATEST_RADIUS)) {
    throw new InputError(
      `Doubles cannot resolve squared distances at a radius of ${radius}. Use 0, or ${LEAST_RADIUS} to ${GREATEST_RADIUS}.`,
    );
  }
  const isPlaced = (_: number, index: number) => Number.isFinite(x[index]) && Number.isFinite(y[index]);
  const placed = [x, y].map((values) => (values.every(isPlaced) ? values : values.filter(isPlaced)));
  const scale = radius || LEAST_RADIUS;
  const plain = placed.map((values) => plainAxis(values, scale));
  const closedGaps = (plain[0].extent + 3) * (plain[1].extent + 3) > MOST_CELLS;
  const [across, down] = closedGaps ? placed.map((values) => closedAxis(values, scale)) : plain;

  const bits = Math.min(RADIUS_BITS, Math.floor(31 - Math.log2(Math.max(across.extent, down.extent) + 1)));
  // A cell is wider than the radius and any rounding, so every neighbour is in the 3 × 3 cells around a point.
  const units = 2 ** bits - 2 * ROUNDING;
  const layoutFor = (cellBits: number): GridLayout => {
    const cellsAlong = ({ extent }: Axis) => Math.floor(Math.round(extent * units) / 2 ** cellBits) + 1;
    return { columns: cellsAlong(across), rows: cellsAlong(down), cellBits, border: 1 };
  };
  let layout = layoutFor(bits);
  while (shapeOf(layout).cells > MOST_CELLS) layout = layoutFor(layout.cellBits + 1);

  const records = new Uint32Array(x.length * RECORD_WORDS);
  for (let index = 0, at = 0; index < x.length; index++, at += RECORD_WORDS) {
    const present = isPlaced(0, index);
    records[at] = present ? Math.round(across.place(x[index]) * units) : ABSENT;
    records[at + 1] = present ? Math.round(down.place(y[index]) * units) : 0;
    records[at + INDEX_WORD] = index;
  }
  return { records, layout, reach: radius ? units : 0, closedGaps };
}
