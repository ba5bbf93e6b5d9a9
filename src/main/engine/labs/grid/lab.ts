import { z } from 'zod';
import { InputError } from '../../../../../kernels/base/errors.ts';
import { RECORD_WORDS } from '../../../../../kernels/battle/records.ts';
import { shapeOf } from '../../../../../kernels/grid/layout.ts';
import { cellOfPoint, exactCounter, pairsToCompare } from '../../../../../kernels/grid/neighbours/exact.ts';
import { MAX_POINTS, placePoints } from '../../../../../kernels/grid/neighbours/placement.ts';
import { buildGrid } from '../../../../../kernels/grid/reference.ts';
import { counted } from '../../../../protocol/import.ts';
import { findDifference } from '../../checker/checker.ts';
import { plainLayout } from '../../checker/layout.ts';
import { csvOf } from '../csv.ts';
import { defineLab } from '../lab.ts';
import { pastSortedCells, scatteredPoints, suitableRadius, withLeftovers } from './input.ts';
import { runGrid, type GridInput } from './run.ts';
import { auditSorted, detailOf, sharedView, sideView } from './view.ts';

/** About a minute's work for the reference. */
const MOST_PAIRS = 2 ** 33;
const RECORD = plainLayout('u32', ['x', 'y', 'index', 'spare']);

const sum = (counts: Uint32Array) => counts.reduce((total, count) => total + count, 0);

function notesOn(
  { points, live, placement: { layout, reach, closedGaps } }: GridInput,
  placed: number,
): string[] {
  const { radius, x } = points;
  const border =
    layout.border > 1
      ? `, inside an empty border that makes ${counted(shapeOf(layout).cells, 'cell')} in all`
      : '';
  return [
    `The radius is ${radius}, on a grid of ${layout.columns} × ${layout.rows} cells${border}.`,
    reach &&
      `The GPU resolves places to ${Number((radius / reach).toPrecision(2))}; closer calls are settled in doubles.`,
    closedGaps && 'Empty bands wider than the radius are closed up, which changes no count.',
    x.length > live && `The buffers held an earlier frame of ${counted(x.length, 'point')}.`,
    placed < live && `Left out for an empty or non-finite coordinate: ${counted(live - placed, 'point')}.`,
  ].filter((note) => typeof note === 'string');
}

export default defineLab({
  options: z.strictObject({
    radius: z.number().min(0).optional(),
    /** The report's other set, whose count never changes. */
    fixed: z.boolean().default(false),
  }),
  size: { min: 0, max: MAX_POINTS, usual: 560 },
  columns: { x: ['x', 'easting'], y: ['y', 'northing'] },

  prepare({ size: live, fault, options: { radius: asked, fixed }, columns }) {
    const current = columns ?? scatteredPoints(live, fixed ? 2 : 1);
    const varies = columns ? fault === 'stale-tail' : !fixed;
    const [x, y] = varies ? withLeftovers(current, MAX_POINTS) : current;
    const radius = asked ?? (columns ? suitableRadius(columns) : 1);
    const points = { x, y, radius };
    const placement = placePoints(points);
    if (fault === 'short-key') placement.layout = pastSortedCells(placement.layout);

    const tables = buildGrid(placement.records.subarray(0, live * RECORD_WORDS), placement.layout);
    const input = { points, live, placement, pairs: pairsToCompare(placement, live, tables) };
    if (input.pairs > MOST_PAIRS) {
      throw new InputError(
        `A radius of ${radius} leaves ${counted(input.pairs, 'pair')} to compare, and the limit is ${counted(MOST_PAIRS, 'pair')}. Use a smaller radius or fewer points.`,
      );
    }
    const countExactly = exactCounter(points, placement, tables);
    const expected = new Uint32Array(live).map((_, point) => countExactly(point));
    const placed = tables.sorted.length / RECORD_WORDS;
    const guessed =
      columns && asked === undefined ? ['No radius was given, so one was chosen to suit the points.'] : [];

    return {
      notes: [...guessed, ...notesOn(input, placed)],
      shared: () => sharedView(input, fault === 'short-key'),

      async run(space) {
        const run = await runGrid(space, input);
        const compare = (
          buffer: string,
          actual: Uint32Array,
          expected: Uint32Array,
          layout = plainLayout('u32'),
        ) => findDifference(space.gpu, { stage: 'grid', buffer, actual, expected, layout });
        const finding =
          (await compare('sorted', run.sorted, tables.sorted, RECORD)) ??
          (await compare('starts', run.starts, tables.starts)) ??
          (await compare('neighbours', run.counts, expected));
        const audit = auditSorted(input, run, placed);
        const strangers = audit.strangers.length;
        const neighbours = sum(run.counts);
        const lost = sum(expected.map((count, point) => Math.max(0, count - run.counts[point])));
        const sorted = strangers
          ? `Not among the inputs: ${counted(strangers, 'sorted position')} of ${placed.toLocaleString('en')}.`
          : 'Every sorted position is one of the inputs.';
        return {
          finding,
          summary: `${sorted} Found ${counted(neighbours, 'neighbour')}${neighbours === sum(expected) ? '' : `, not ${sum(expected).toLocaleString('en')}`}.`,
          figures: {
            radius,
            resolution: placement.reach ? radius / placement.reach : 0,
            cells: shapeOf(placement.layout).cells,
            neighbours,
            lostNeighbours: lost,
            notAmongInputs: strangers,
            settledInDoubles: run.settled,
          },
          csv: () =>
            csvOf('index,x,y,cell,neighbours', live, (point) => {
              const cell = cellOfPoint(placement, point);
              if (cell !== undefined) return `${point},${x[point]},${y[point]},${cell},${run.counts[point]}`;
              return [point, x[point], y[point], NaN, NaN]
                .map((value) => (Number.isNaN(value) ? '' : value))
                .join();
            }),
          view: () => sideView(input, run, audit, expected),
          detail: (point) => detailOf(input, run, point),
        };
      },
    };
  },
});
