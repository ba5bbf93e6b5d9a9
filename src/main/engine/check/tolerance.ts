import { cellValue } from '../../../protocol/table.ts';
import { isFloat } from '../checker/layout.ts';
import type { Tolerance } from '../checker/tally.ts';
import { cellsIn, type Part } from './parts.ts';

/** WGSL promises only about 11 bits from these, or from what is built on them. */
export const COARSE_BUILTINS = 'a?sinh?|a?cosh?|a?tanh?|atan2';

const RELATIVE = { f32: 1e-4, coarse: 2e-3, f16: 1e-2 };
const SMALLEST_NORMAL = { f32: 2 ** -126, f16: 2 ** -14 };
const SAMPLES = 63;
/** How far below a size to look for its typical magnitude, as a factor. */
const WINDOW = 16;
/** Sizes this close to the smallest share one magnitude: a few values alone say little. */
export const FIRST_SIZES = 64;

/** The median magnitude of a column's finite values other than zero, from a sample; 0 if it has none. */
function magnitudeOf(part: Part, bytes: Uint8Array, column: number): number {
  const cell = cellsIn(part, bytes);
  const sizes = [];
  for (let index = 0; index < part.elements; index += Math.ceil(part.elements / SAMPLES)) {
    let size = Math.abs(cellValue(part.layout.columns[column].type, cell(index, column)));
    // In a sparse buffer, move on to the next value there is.
    while (size === 0 && ++index < part.elements)
      size = Math.abs(cellValue(part.layout.columns[column].type, cell(index, column)));
    if (size > 0 && size < Infinity) sizes.push(size);
  }
  return sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 0;
}

/**
 * The default tolerance. A sum that cancels is off by a share of its terms, not of its result, so a relative
 * tolerance alone raises false alarms; and a fixed absolute one passes anything when all values are tiny.
 * So the absolute part follows each column's typical magnitude, at this size and those just below it.
 */
export class DefaultTolerance {
  readonly #magnitudes = new Map<string, Map<number, number>>();

  constructor(readonly minSize: number) {}

  /** One for each column. Remembers the magnitudes that it sees. */
  for(variable: string, part: Part, expected: Uint8Array, size: number, coarse: boolean): Tolerance[] {
    return part.layout.columns.map((column, index) => {
      if (!isFloat(column)) return { absolute: 0, relative: 0 };
      const key = `${variable} ${column.name}`;
      const seen = this.#magnitudes.get(key) ?? new Map<number, number>();
      this.#magnitudes.set(key, seen.set(size, magnitudeOf(part, expected, index)));
      let typical = 0;
      for (const [at, magnitude] of seen)
        if (at * WINDOW >= size && at <= Math.max(size, this.minSize + FIRST_SIZES))
          typical = Math.max(typical, magnitude);

      const type = column.type as 'f16' | 'f32';
      const relative = RELATIVE[type === 'f32' && coarse ? 'coarse' : type];
      // Rounding errors of a long sum grow with the root of its length.
      const share = relative > RELATIVE.f32 ? relative : Math.max(relative / 10, 2 ** -22 * Math.sqrt(size));
      return { relative, absolute: Math.max(share * (typical || 1), SMALLEST_NORMAL[type]) };
    });
  }
}
