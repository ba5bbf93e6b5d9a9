import type { Pass } from '../dispatch.ts';

export interface Pairs {
  keys: GPUBuffer;
  values: GPUBuffer;
}

export interface SortInput extends Pairs {
  /** Its first word is the number of pairs to sort. */
  count: GPUBuffer;
  capacity: number;
  bits: number;
}

/** The key bits that one round of the sort orders by. */
export interface Digit {
  shift: number;
  bits: number;
}

/** Builds the passes that move pairs from one side to the other, in the order of one digit. */
export type DigitPlan = (digit: Digit, from: Pairs, to: Pairs) => Promise<Pass[]>;

const DIGIT_BITS = 8;
export const RADIX = 1 << DIGIT_BITS;

/** The fewest digits that cover the bits, of even width: narrow digits scatter to fewer places. */
export function digitsOf(bits: number): Digit[] {
  const count = Math.ceil(bits / DIGIT_BITS);
  const boundary = (index: number) => Math.ceil((index * bits) / count);
  return Array.from({ length: count }, (_, index) => ({
    shift: boundary(index),
    bits: boundary(index + 1) - boundary(index),
  }));
}
