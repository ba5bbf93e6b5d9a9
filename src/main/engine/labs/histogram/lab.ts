import { z } from 'zod';
import { histogramOfDoubles } from '../../../../../kernels/histogram/doubles.ts';
import { edgesOf, MAX_BINS, rangeOf } from '../../../../../kernels/histogram/edges.ts';
import { countBetween } from '../../../../../kernels/histogram/reference.ts';
import { counted, CSV_LIMITS } from '../../../../protocol/import.ts';
import { REPORTED_BINS, SHOWN_BINS, type HistogramView } from '../../../../protocol/lab-views.ts';
import { listDifferences } from '../../checker/checker.ts';
import { csvOf } from '../csv.ts';
import { defineLab } from '../lab.ts';

/** Words shown on each side of the place where the keys end and the counts begin. */
const MEMORY_REACH = 4;

const sum = (counts: Uint32Array) => counts.reduce((total, count) => total + count, 0);

export default defineLab({
  options: z.strictObject({
    bins: z.int().min(1).max(MAX_BINS).default(REPORTED_BINS),
    range: z.tuple([z.number(), z.number()]).optional(),
    /** The screen sets each end of the range on its own. */
    low: z.number().optional(),
    high: z.number().optional(),
  }),
  size: { min: 0, max: CSV_LIMITS.rows, usual: 1024 },
  columns: { column: ['value', 'values'] },

  prepare({ size, options: { bins, range: asked, low, high }, columns }) {
    const values = columns?.[0] ?? new Float64Array(size).map((_, index) => index);
    const [least, greatest] = asked ?? rangeOf(values);
    const range = [low ?? least, high ?? greatest] as const;
    const expected = countBetween(values, edgesOf(range, bins));
    const finite = values.reduce((total, value) => total + +Number.isFinite(value), 0);
    const inRange = sum(expected);
    const outside = finite - inRange;
    return {
      notes: [
        ...(columns || !size ? [] : [`The input is the whole numbers from 0 to ${size - 1}.`]),
        ...(finite < size ? [`Not binned: ${counted(size - finite, 'non-finite value')}.`] : []),
        ...(outside ? [`Not binned: ${counted(outside, 'value')} outside the range.`] : []),
      ],

      async run(space) {
        const { edges, counts, memory } = await histogramOfDoubles(space, { values, bins, range });
        const question = { stage: 'histogram', buffer: 'counts', actual: counts, expected };
        const { finding, indices } = await listDifferences(space.gpu, question);
        const binned = sum(counts);
        const ends = `Bin 0 holds ${counts[0]} and bin ${bins - 1} holds ${counts[bins - 1]}.`;
        return {
          finding,
          summary: `${ends} The counts add up to ${binned.toLocaleString('en')}, for ${counted(inRange, 'value')} from ${edges[0]} to ${edges[bins]}.`,
          figures: { bins, low: edges[0], high: edges[bins], binned, outside, counts: [...counts] },
          csv: () =>
            csvOf(
              'bin,low,high,count',
              bins,
              (bin) => `${bin},${edges[bin]},${edges[bin + 1]},${counts[bin]}`,
            ),
          view(): HistogramView {
            const first = Math.max(0, bins - MEMORY_REACH);
            const around = (words: Uint32Array) => words.slice(first, bins + Math.min(bins, MEMORY_REACH));
            return {
              edges: edges.slice(0, SHOWN_BINS + 1),
              counts: counts.slice(0, SHOWN_BINS),
              wrong: indices.filter((bin) => bin < SHOWN_BINS),
              keys: bins + Math.sign(memory.tallies[bins]),
              memory: { first, afterCounts: around(memory.afterCounts), afterKeys: around(memory.afterKeys) },
            };
          },
        };
      },
    };
  },
});
