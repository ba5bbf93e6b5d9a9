import { RECORD_WORDS } from '../../../../../kernels/battle/records.ts';
import { shapeOf } from '../../../../../kernels/grid/layout.ts';
import { cellOfPoint, exactCounter } from '../../../../../kernels/grid/neighbours/exact.ts';
import { INDEX_WORD } from '../../../../../kernels/grid/neighbours/placement.ts';
import { cellOf } from '../../../../../kernels/grid/reference.ts';
import { POINT, type GridDetail, type GridShared, type GridView } from '../../../../protocol/lab-views.ts';
import { evenly } from '../sample.ts';
import { SORTED_CELLS } from './input.ts';
import type { GridInput, GridRun } from './run.ts';

const SHOWN_POINTS = 12_000;
const SHOWN_SLOTS = 600;
const SHOWN_NEIGHBOURS = 200;

/** In cells. */
function placesOf({ placement: { records, layout } }: GridInput, points: number[]): Float32Array {
  const places = points.flatMap((point) => [
    records[point * RECORD_WORDS],
    records[point * RECORD_WORDS + 1],
  ]);
  return Float32Array.from(places, (units) => units / 2 ** layout.cellBits);
}

const shownPoints = ({ live, placement }: GridInput) =>
  evenly(live, SHOWN_POINTS).filter((point) => cellOfPoint(placement, point) !== undefined);

/** Which inputs are among the first `placed` sorted records, and the strangers among those. */
export function auditSorted({ live }: GridInput, { sorted }: GridRun, placed: number) {
  const kept = new Uint8Array(live);
  const strangers: number[] = [];
  for (let slot = 0; slot < placed; slot++) {
    const point = sorted[slot * RECORD_WORDS + INDEX_WORD];
    if (point < live) kept[point] = 1;
    else strangers.push(point);
  }
  return { kept, strangers };
}

export function sharedView(input: GridInput, showsBoundary: boolean): GridShared {
  const { layout, reach } = input.placement;
  const indices = shownPoints(input);
  const { stride } = shapeOf(layout);
  const rowsSorted = Math.ceil((SORTED_CELLS - cellOf(layout, 0, 0)) / stride);
  return {
    columns: layout.columns,
    rows: layout.rows,
    radius: reach / 2 ** layout.cellBits,
    indices: Uint32Array.from(indices),
    places: placesOf(input, indices),
    boundary: showsBoundary && rowsSorted < layout.rows ? { cell: SORTED_CELLS, row: rowsSorted } : null,
  };
}

export function sideView(
  input: GridInput,
  run: GridRun,
  { kept, strangers }: ReturnType<typeof auditSorted>,
  expected: Uint32Array,
): GridView {
  const { placement, live } = input;
  const { layout } = placement;
  const slots = run.starts[run.starts.length - 1] > live ? input.points.x.length : live;
  const shownSlots = evenly(slots, SHOWN_SLOTS);
  const { stride } = shapeOf(layout);
  // The border is left out, or on a wide one each row would look like a single cell.
  const heightOf = (point: number) => {
    const cell = (cellOfPoint(placement, point) ?? NaN) - cellOf(layout, 0, 0);
    return (Math.floor(cell / stride) * layout.columns + (cell % stride)) / (layout.columns * layout.rows);
  };
  const stateOf = (point: number) => {
    if (!kept[point]) return POINT.missing;
    return run.counts[point] === expected[point] ? POINT.right : POINT.miscounted;
  };
  return {
    states: Uint8Array.from(shownPoints(input), stateOf),
    strangers: placesOf(
      input,
      evenly(strangers.length, SHOWN_POINTS).map((at) => strangers[at]),
    ),
    liveShare: slots ? live / slots : 1,
    orders: run.orders.map(({ label, order }) => ({
      label,
      cells: Float32Array.from(shownSlots, (slot) => heightOf(order[slot])),
      stale: Uint8Array.from(shownSlots, (slot) => +(order[slot] >= live)),
    })),
  };
}

export function detailOf(input: GridInput, run: GridRun, point: number): GridDetail | null {
  const cell = point < input.live ? cellOfPoint(input.placement, point) : undefined;
  if (cell === undefined) return null;
  const { stride } = shapeOf(input.placement.layout);
  const found: number[] = [];
  exactCounter(
    input.points,
    input.placement,
    run,
  )(point, (other) => found.length < SHOWN_NEIGHBOURS && found.push(other));
  return {
    point,
    x: input.points.x[point],
    y: input.points.y[point],
    place: placesOf(input, [point]),
    count: run.counts[point],
    neighbours: placesOf(input, found),
    cells: [-stride, 0, stride]
      .flatMap((row) => [cell + row - 1, cell + row, cell + row + 1])
      .map((cell) => ({ cell, start: run.starts[cell], end: run.starts[cell + 1] })),
  };
}
