import { z } from 'zod';
import type { Gpu } from '../../../../../kernels/base/device.ts';
import { MAX_WORKGROUPS } from '../../../../../kernels/base/dispatch.ts';
import { withWorkspace, type Workspace } from '../../../../../kernels/base/workspace.ts';
import { createConvert } from '../../../../../kernels/convert/convert.ts';
import { saturate } from '../../../../../kernels/convert/reference.ts';
import { FAULTS } from '../../../../../kernels/faults.ts';
import { counted, CSV_LIMITS } from '../../../../protocol/import.ts';
import { MOST_TYPED, type Conversions, type ConvertShared } from '../../../../protocol/lab-views.ts';
import { findDifference, listDifferences } from '../../checker/checker.ts';
import { csvOf } from '../csv.ts';
import { defineLab } from '../lab.ts';
import { floatFromLimit, REPORTED, reportedValues, typedValue } from './inputs.ts';

/** A small live count in a large pool, as in the battle. One slot fewer, and never-written would run. */
const LEAST_CAPACITY = MAX_WORKGROUPS + 1;
const FIRST_ROWS = 24;
const MOST_ROWS = 64;
const LINE = [-4, -3, -2, -1, 0, 1, 2].map(floatFromLimit);

async function convert(space: Workspace, values: Float64Array): Promise<Uint32Array> {
  const { passes, output } = await createConvert(space, {
    values: space.upload('values', Float32Array.from(values)),
    stride: 1,
    offset: 0,
    count: space.upload('count', Uint32Array.of(values.length)),
    capacity: Math.max(values.length, LEAST_CAPACITY),
  });
  await space.run(passes);
  return space.readWords(output, values.length);
}

function questionFor(values: Float64Array, actual: Uint32Array) {
  const expected = new Uint32Array(values.length).map((_, index) => saturate(values[index]));
  return { stage: 'convert', buffer: 'output', actual, expected };
}

/** The values through the corrected kernel and through each buggy one. */
async function everyConversion(gpu: Gpu, values: Float64Array): Promise<Conversions> {
  const kernels = [
    { id: 'corrected', replacements: {} },
    ...FAULTS.filter(({ stage }) => stage === 'convert'),
  ];
  const results: Conversions['results'] = {};
  for (const { id, replacements } of kernels) {
    const output = await withWorkspace(gpu, replacements, (space) => convert(space, values));
    results[id] = { output, wrong: (await listDifferences(gpu, questionFor(values, output))).indices };
  }
  return { values, bits: new Uint32Array(Float32Array.from(values).buffer), results };
}

/** The first values, then those that a u32 cannot hold. */
function rowsToShow(values: Float64Array): Float64Array {
  const rows: number[] = [];
  for (let index = 0; index < values.length && rows.length < MOST_ROWS; index++) {
    const float = Math.fround(values[index]);
    if (index < FIRST_ROWS || !(float >= 0 && float < 2 ** 32)) rows.push(values[index]);
  }
  return Float64Array.from(rows);
}

export default defineLab({
  options: z.strictObject({ typed: z.array(z.string().max(64)).max(MOST_TYPED).default([]) }),
  size: { min: 0, max: CSV_LIMITS.rows, usual: REPORTED.length },
  columns: { column: ['value', 'values'] },

  prepare({ size, options: { typed }, columns }) {
    const values = new Float64Array(typed.length + size);
    values.set(typed.map(typedValue));
    values.set(columns?.[0] ?? reportedValues(size), typed.length);
    const rounded = values.reduce((total, value) => total + +!Object.is(Math.fround(value), value), 0);
    return {
      notes: rounded ? [`Rounded to the nearest f32 before converting: ${counted(rounded, 'value')}.`] : [],

      async run(space) {
        const output = await convert(space, values);
        const finding = await findDifference(space.gpu, questionFor(values, output));
        const shown = finding?.index ?? 0;
        const hex = output[shown]?.toString(16).toUpperCase().padStart(8, '0');
        const example = values.length ? `: ${values[shown]} gives ${output[shown]} (0x${hex})` : '';
        return {
          finding,
          summary: `Converted ${counted(values.length, 'value')}${example}.`,
          figures: { rounded },
          csv: () => csvOf('value,u32', values.length, (index) => `${values[index]},${output[index]}`),
          view: () => null,
        };
      },

      shared: async (gpu): Promise<ConvertShared> => ({
        line: await everyConversion(gpu, Float64Array.from(LINE)),
        table: await everyConversion(gpu, rowsToShow(values)),
        typed,
      }),
    };
  },
});
