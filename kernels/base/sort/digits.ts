import type { Pass } from '../dispatch.ts';
import type { PassOptions, Workspace } from '../workspace.ts';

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

/** Moves the pairs from one side to the other, in the order of one digit. */
interface Round extends Digit {
  from: Pairs;
  to: Pairs;
}

export type DigitPlan = (round: Round) => Promise<Pass[]>;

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

/** Binds a round's kernels to the variables of pairs.wgsl, and to those that they share. */
export function passesOf(
  space: Workspace,
  { count, capacity }: SortInput,
  { shift, bits, from, to }: Round,
  { constants, bind }: Pick<PassOptions, 'constants' | 'bind'>,
  kernels: Pick<PassOptions, 'entry' | 'files' | 'workgroups'>[],
): Promise<Pass[]> {
  const pairs = {
    job: { shift, bits, capacity },
    count,
    ...from,
    sorted_keys: to.keys,
    sorted_values: to.values,
  };
  return Promise.all(
    kernels.map(({ entry, files, workgroups }) =>
      space.pass({
        label: `${entry.replace('_', ' ')}, bits ${shift} to ${shift + bits - 1}`,
        files: [...files, 'pairs.wgsl'].map((file) => `base/sort/${file}`),
        entry,
        constants,
        bind: { ...pairs, ...bind },
        workgroups,
      }),
    ),
  );
}
