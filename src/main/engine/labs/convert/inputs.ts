import { InputError } from '../../../../../kernels/base/errors.ts';
import { quoted, readCell } from '../../import/cells.ts';

const FLT_MAX = 3.4028234663852886e38;

/** The report's values, and one of each other kind. Every fault gets the first one wrong. */
export const REPORTED = [
  2 ** 32,
  5e9,
  1e20,
  FLT_MAX,
  Infinity,
  -1,
  NaN,
  4294967040,
  2 ** 32 + 512,
  2 ** 31,
  2.75,
  0,
];

/** The `steps`-th float above 2^32, or below it. */
export function floatFromLimit(steps: number): number {
  const float = Float32Array.of(2 ** 32);
  new Uint32Array(float.buffer)[0] += steps;
  return float[0];
}

/** The report's values, then floats ever further from 2^32 on either side. */
export function reportedValues(size: number): Float64Array {
  const floats = new Float32Array(size).fill(2 ** 32);
  const bits = new Uint32Array(floats.buffer);
  for (let index = REPORTED.length; index < size; index++) {
    const steps = 2 + ((index - REPORTED.length) >> 1);
    bits[index] += index % 2 ? steps : -steps;
  }
  const values = Float64Array.from(floats);
  values.set(REPORTED.slice(0, size));
  return values;
}

/** A number as a programmer types it: also 2^32, 0xFFFFFFFF, 1.0f and FLT_MAX. */
export function typedValue(text: string): number {
  const [, sign, power] = /^(-?)2(?:\^|\*\*)(-?\d+)$/.exec(text) ?? [];
  if (power) return (sign ? -1 : 1) * 2 ** Number(power);
  if (/^0x[\da-f]+$/i.test(text)) return Number(text);
  if (/^flt_max$/i.test(text)) return FLT_MAX;
  const reading = readCell(text.replace(/(?<=[\d.])f$/, ''));
  if (!reading) throw new InputError(`${quoted(text)} is not a number. Try 5e9, -1, 2^32, inf or nan.`);
  if (reading.doubt === ',')
    throw new InputError(`${quoted(text)} could be two numbers. Type it without the comma.`);
  return reading.value;
}
