import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { slotOf, VECTOR_BYTES, type Code } from './blocks.ts';
import { channel, createPass, division, slots, type Part } from './parts.ts';
import { fieldTables, LOG_ZERO, termRuns } from './tables.ts';

export interface CodecOptions {
  code: Code;
  /** `count` slots; see `slotOf`. Encoding and repair both work in place. */
  blocks: GPUBuffer;
  count: number;
}

export interface DecoderOptions extends CodecOptions {
  /** A u32 a block, zero at first: the bytes repaired, or BLOCK_LOST. */
  status: GPUBuffer;
  /** The bytes in the last block, where it is shorter than the others. */
  lastLength?: number;
  /** ERASURE_WORDS a block, with bit p set where the byte p places from the block's end is known to be bad. */
  erased?: GPUBuffer;
}

export const ERASURE_WORDS = 8;

/** The threads that share the damaged blocks among WORKGROUP of them. Most blocks are clean. */
const DECODERS = 64;

const inPlace = ({ blocks, count }: CodecOptions): Part => ({
  files: ['repair/in-place.wgsl'],
  bind: { blocks, block_count: count },
});

export function createEncoder(space: Workspace, options: CodecOptions): Promise<Pass> {
  const { code, count } = options;
  return createPass(space, 'encode', workgroupsFor(count), [
    slots(code),
    inPlace(options),
    division(space, code),
  ]);
}

/** Sends whole blocks through the noisy channel, whose `noise` is the mean damaged bytes in 255. */
export function createChannel(
  space: Workspace,
  { seed, noise, ...options }: CodecOptions & { seed: number; noise: number },
): Promise<Pass> {
  const parts = [slots(options.code), inPlace(options), channel(space, seed, noise)];
  return createPass(space, 'disturb', workgroupsFor(options.count), parts);
}

/** Runs launch.wgsl once. A launch that the host knows costs less every frame than an indirect one. */
async function planLaunch(space: Workspace, count: number, launch: Part): Promise<number> {
  const workgroups = space.buffer('workgroups', 4);
  await space.run([
    await createPass(space, 'plan', 1, [launch, { bind: { workgroups, block_count: count } }]),
  ]);
  return (await space.readWords(workgroups))[0];
}

/** `decoding` is decode.wgsl bound to these blocks, for a pass that shows its working. */
export async function createDecoder(
  space: Workspace,
  options: DecoderOptions,
): Promise<{ passes: [detect: Pass, correct: Pass]; decoding: Part }> {
  const { code, blocks, count, status, lastLength = code.block, erased } = options;
  const remainders = space.buffer(
    'remainders',
    Math.max(1, count) * slotOf(code).parityVectors * VECTOR_BYTES,
  );
  const decoding = {
    files: ['repair/decode.wgsl', 'repair/field.wgsl'],
    constants: { LOG_ZERO, ERASURES: erased ? 1 : 0 },
    bind: {
      remainders,
      extent: { blocks: count, last_length: lastLength },
      erased: erased ?? space.buffer('erased', 0),
      field: space.upload('field', fieldTables()),
      term_runs: space.upload('term runs', termRuns(code.parity)),
    },
  };
  const launch = { files: ['repair/launch.wgsl'] };
  const detecting = [
    slots(code),
    inPlace(options),
    division(space, code),
    launch,
    { bind: { remainders, status } },
  ];
  const correcting = { files: ['repair/flip.wgsl'], constants: { DECODERS }, bind: { blocks, status } };
  const passes = await Promise.all([
    planLaunch(space, count, launch).then((workgroups) => createPass(space, 'detect', workgroups, detecting)),
    createPass(space, 'correct', workgroupsFor(count), [slots(code), decoding, correcting]),
  ]);
  return { passes, decoding };
}
