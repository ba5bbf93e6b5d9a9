import { randomFillSync } from 'node:crypto';

/** Fresh on every call, so that no figure rests on one lucky input. */
export const freshWords = (length: number) => randomFillSync(new Uint32Array(length));

export const SPREADS = ['uniform', 'clustered'] as const;
export type Spread = (typeof SPREADS)[number];

/** A number in [0, 1) from a random word. Clustered ones form four narrow peaks, which cover a quarter of the range. */
export function fractionOf(word: number, spread: Spread): number {
  if (spread === 'uniform') return word / 2 ** 32;
  const peak = (word >>> 30) / 4;
  return peak + 1 / 8 + ((word & 0x7fff) - ((word >>> 15) & 0x7fff)) / 2 ** 20;
}

/** Throws at the first index below `length` that is not right. */
export function checkEach(what: string, length: number, isRight: (index: number) => boolean): void {
  for (let index = 0; index < length; index++) {
    if (!isRight(index)) throw new Error(`${what} is wrong at element ${index}.`);
  }
}

export const checkEqual = (what: string, actual: ArrayLike<number>, expected: ArrayLike<number>) =>
  checkEach(what, expected.length, (index) => actual[index] === expected[index]);
