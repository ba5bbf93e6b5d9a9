import type { Pass } from '../base/dispatch.ts';
import { PURPOSES } from '../base/random.ts';
import type { PassOptions, Workspace } from '../base/workspace.ts';
import { BLOCK_LOST, slotOf, VECTOR_BYTES, type Code } from './blocks.ts';
import { generatorMultiples, ORDER } from './field.ts';
import { DIGITS, digitShares, survivalOdds } from './tables.ts';

/** WGSL that several passes share, with the constants and buffers that it needs. */
export type Part = Partial<Pick<PassOptions, 'files' | 'constants' | 'bind'>>;

/** The pass whose entry point is in the file of the same name. */
export const createPass = (
  space: Workspace,
  entry: string,
  workgroups: number,
  parts: Part[],
): Promise<Pass> =>
  space.pass({
    label: entry,
    entry,
    workgroups,
    files: [`repair/${entry}.wgsl`, ...parts.flatMap(({ files = [] }) => files)],
    constants: Object.assign({}, ...parts.map(({ constants }) => constants)),
    bind: Object.assign({}, ...parts.map(({ bind }) => bind)),
  });

export function slots(code: Code): Part {
  const { dataVectors: DATA_VECTORS, parityVectors: PARITY_VECTORS } = slotOf(code);
  return {
    files: ['repair/slot.wgsl'],
    constants: { BLOCK: code.block, PARITY: code.parity, DATA_VECTORS, PARITY_VECTORS, ORDER, BLOCK_LOST },
  };
}

/** A software adapter has no banks to please, and is slow to compile workgroup tables. */
export function division(space: Workspace, code: Code): Part {
  const { parityVectors } = slotOf(code);
  const [files, name, table] =
    space.gpu.software || parityVectors > 1
      ? [
          ['divide', 'divide-bytes'],
          'generator_multiples',
          generatorMultiples(code.parity, parityVectors * VECTOR_BYTES),
        ]
      : [['divide-folded', 'divide-words'], 'digit_shares', digitShares(code.parity)];
  return {
    files: files.map((file) => `repair/${file}.wgsl`),
    constants: { DIGITS },
    bind: { [name]: space.upload(name, table) },
  };
}

export const channel = (space: Workspace, seed: number, noise: number): Part => ({
  files: ['repair/channel.wgsl', 'repair/flip.wgsl', 'base/random.wgsl'],
  constants: PURPOSES,
  bind: { seed, survival_odds: space.upload('survival odds', survivalOdds(noise)) },
});
