import { wordStream } from '../../../../../kernels/base/random.ts';
import { cellOf } from '../../../../../kernels/grid/reference.ts';
import type { GridLayout } from '../../../../../kernels/grid/layout.ts';

const POINTS_A_CELL = 2.5;
const ASPECT = 1.6;
/** The size of the earlier frame, against the live count. */
const EARLIER_FRAME = 1.25;
/** What the report's sort covered. */
export const SORTED_CELLS = 2 ** 18;

type Columns = Float64Array[];

/** Points spread evenly over a field that suits a radius of 1. */
export function scatteredPoints(size: number, seed: number): Columns {
  const next = wordStream(seed);
  const rows = Math.max(2, Math.round(Math.sqrt(size / POINTS_A_CELL / ASPECT)));
  return [Math.round(rows * ASPECT), rows].map((side) =>
    new Float64Array(size).map(() => Math.floor((next() / 2 ** 32) * side * 1000) / 1000),
  );
}

/** Appends what an earlier, larger frame would have left behind: places that mix one point's x with another's y. */
export function withLeftovers(columns: Columns, most: number): Columns {
  const next = wordStream(0);
  return columns.map((values) => {
    const all = new Float64Array(
      Math.max(values.length, Math.min(most, Math.ceil(values.length * EARLIER_FRAME))),
    );
    all.set(values);
    for (let index = values.length; index < all.length; index++) all[index] = values[next() % values.length];
    return all;
  });
}

/** Widens the empty border, if need be, until cell 2^18 comes before the middle row of points. */
export function pastSortedCells(layout: GridLayout): GridLayout {
  const middle = Math.floor(layout.rows / 2) * 2 ** layout.cellBits;
  while (cellOf(layout, 0, middle) < SORTED_CELLS) layout = { ...layout, border: layout.border + 1 };
  return layout;
}

/** A round radius that gives a point a few neighbours. It goes by quartiles, which an outlier does not move. */
export function suitableRadius(columns: Columns): number {
  const [width, height] = columns.map((values) => {
    const sorted = values.filter(Number.isFinite).sort();
    return 2 * (sorted[Math.floor(sorted.length * 0.75)] - sorted[Math.floor(sorted.length * 0.25)]);
  });
  const share = POINTS_A_CELL / columns[0].length;
  return Number((Math.sqrt(width * height * share) || Math.max(width, height) * share || 1).toPrecision(1));
}
