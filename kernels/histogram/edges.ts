import { InputError } from '../base/errors.ts';

export const MAX_BINS = 1_000_000;

/** Below the least normal double, the rounding of a bin's width adds up to many bins. */
const LEAST_WIDTH = 2 ** -1022;

export type Range = readonly [low: number, high: number];

/** From the least finite value to the greatest, or 0 to 1 when there is none. */
export function rangeOf(values: Float64Array): Range {
  let [low, high] = [Infinity, -Infinity];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!Number.isFinite(value)) continue;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return low <= high ? [low, high] : [0, 1];
}

/** Evenly spaced edges, rounded step for step as `numpy.histogram` rounds them. */
export function edgesOf([from, to]: Range, bins: number): Float64Array {
  if (!Number.isInteger(bins) || bins < 1 || bins > MAX_BINS)
    throw new InputError(
      `The number of bins must be a whole number from 1 to ${MAX_BINS.toLocaleString('en')}.`,
    );
  if (from > to) throw new InputError(`The range ${from} to ${to} runs backwards.`);
  if (!Number.isFinite(to - from))
    throw new InputError(`The range ${from} to ${to} is wider than a double can hold.`);
  const [low, high] = from === to ? [from - 0.5, to + 0.5] : [from, to];
  const step = (high - low) / bins;
  const edges = new Float64Array(bins + 1).map((_, index) => (index < bins ? index * step + low : high));
  if (step < LEAST_WIDTH || edges.some((edge, index) => edge >= edges[index + 1]))
    throw new InputError(
      `Doubles cannot tell ${bins} bins apart between ${low} and ${high}. Use fewer bins or a wider range.`,
    );
  return edges;
}
