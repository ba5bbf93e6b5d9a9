import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { BLOCK_LOST, slotOf, VECTOR_BYTES, type Code } from './blocks.ts';
import { generatorMultiples, ORDER } from './field.ts';
import { fieldTables, LOG_ZERO, termRuns } from './tables.ts';

export interface CodecOptions {
  code: Code;
  /** `count` slots; see `slotOf`. Encoding and repair both work in place. */
  blocks: GPUBuffer;
  count: number;
}

export interface DecoderOptions extends CodecOptions {
  /** A u32 a block: the bytes repaired, or BLOCK_LOST. */
  status: GPUBuffer;
  /** The bytes in the last block, where it is shorter than the others. */
  lastLength?: number;
  /** ERASURE_WORDS a block, with bit p set where the byte p places from the block's end is known to be bad. */
  erased?: GPUBuffer;
}

export const ERASURE_WORDS = 8;

/** Small workgroups spread a short queue over the whole GPU, and this many fill the largest; more only idle. */
const DECODERS = 64;
const DECODER_WORKGROUPS = 2048;

export function codeConstants(code: Code) {
  const { dataVectors, parityVectors } = slotOf(code);
  return {
    BLOCK: code.block,
    PARITY: code.parity,
    DATA_VECTORS: dataVectors,
    PARITY_VECTORS: parityVectors,
    ORDER,
    BLOCK_LOST,
  };
}

const remainderBytes = (code: Code) => slotOf(code).parityVectors * VECTOR_BYTES;

/** What divide.wgsl binds. */
export const divisionTable = (space: Workspace, code: Code) => ({
  generator_multiples: space.upload(
    'generator multiples',
    generatorMultiples(code.parity, remainderBytes(code)),
  ),
});

export const createEncoder = (space: Workspace, { code, blocks, count }: CodecOptions): Promise<Pass> =>
  space.pass({
    label: 'encode',
    files: ['repair/encode.wgsl', 'repair/divide.wgsl', 'repair/slot.wgsl'],
    entry: 'encode',
    constants: codeConstants(code),
    bind: { blocks, block_count: count, ...divisionTable(space, code) },
    workgroups: workgroupsFor(count),
  });

export async function createDecoder(
  space: Workspace,
  { code, blocks, count, status, lastLength = code.block, erased }: DecoderOptions,
): Promise<{ passes: Pass[] }> {
  const constants = { ...codeConstants(code), LOG_ZERO, DECODERS, ERASURES: erased ? 1 : 0 };
  const bind = {
    blocks,
    status,
    block_count: count,
    extent: { blocks: count, last_length: lastLength },
    erased: erased ?? space.buffer('erased', 0),
    launch: space.buffer('launch', 12),
    remainders: space.buffer('remainders', Math.max(1, count) * remainderBytes(code)),
    damaged: space.buffer('damaged', 4 * count),
    damaged_count: space.buffer('damaged count', 4),
    field: space.upload('field', fieldTables()),
    term_runs: space.upload('term runs', termRuns(code.parity)),
    ...divisionTable(space, code),
  };
  const pass = (entry: string, helpers: string[], workgroups: number | GPUBuffer) => {
    const files = [entry, ...helpers].map((name) => `repair/${name}.wgsl`);
    return space.pass({ label: entry, files, entry, constants, bind, workgroups });
  };
  const passes = await Promise.all([
    pass('plan', ['launch'], 1),
    pass('detect', ['divide', 'slot'], bind.launch),
    pass('correct', ['decode', 'field', 'flip', 'slot'], Math.min(DECODER_WORKGROUPS, workgroupsFor(count, DECODERS))),
  ]);
  return { passes };
}
