import { readBytes } from '../base/readback.ts';
import type { Workspace } from '../base/workspace.ts';
import { BLOCK_LOST, slotOf, type Code } from './blocks.ts';
import { createDecoder, createEncoder, ERASURE_WORDS } from './codec.ts';

/** The first and last of a run of byte offsets. */
export type Span = readonly [first: number, last: number];

/** Which bytes of a block a stream holds: all of them, or only the data. */
type Contents = 'block' | 'data';

function shapeOf(code: Code, contents: Contents) {
  const { bytes, end } = slotOf(code);
  const omitted = contents === 'data' ? code.parity : 0;
  return { slotBytes: bytes, step: code.block - omitted, end: end - omitted };
}

/** Cuts a stream into blocks and lays each in its slot. */
export function toSlots(code: Code, contents: Contents, stream: Uint8Array): Uint8Array {
  const { slotBytes, step, end } = shapeOf(code, contents);
  const slots = new Uint8Array(Math.ceil(stream.length / step) * slotBytes);
  for (let from = 0, slot = 0; from < stream.length; from += step, slot += slotBytes) {
    const piece = stream.subarray(from, from + step);
    slots.set(piece, slot + end - piece.length);
  }
  return slots;
}

/** Closes the gaps between slots, in place, to give a stream of `length` bytes. */
export function fromSlots(code: Code, contents: Contents, slots: Uint8Array, length: number): Uint8Array {
  const { slotBytes, step, end } = shapeOf(code, contents);
  for (let to = 0, slot = 0; to < length; to += step, slot += slotBytes) {
    slots.copyWithin(to, slot + end - Math.min(step, length - to), slot + end);
  }
  return slots.subarray(0, length);
}

const readSlots = async ({ gpu }: Workspace, slots: GPUBuffer) => new Uint8Array(await readBytes(gpu, slots));

/** Data to blocks of data then parity, the last one shortened. */
export async function encodeBytes(space: Workspace, code: Code, data: Uint8Array): Promise<Uint8Array> {
  const count = Math.ceil(data.length / (code.block - code.parity));
  const blocks = space.upload('blocks', toSlots(code, 'data', data));
  await space.run([await createEncoder(space, { code, blocks, count })]);
  return fromSlots(code, 'block', await readSlots(space, blocks), data.length + count * code.parity);
}

/** The decoder's bit masks for a stream of `length` bytes, and the blocks with more erasures than parity. */
function erasureMasks({ block, parity }: Code, length: number, erasures: readonly Span[]) {
  const counts = new Uint8Array(Math.ceil(length / block));
  const masks = new Uint32Array(counts.length * ERASURE_WORDS);
  for (const [first, last] of erasures) {
    for (let offset = Math.max(0, first); offset <= Math.min(last, length - 1); offset++) {
      const index = Math.floor(offset / block);
      const power = Math.min(length, (index + 1) * block) - 1 - offset;
      const word = index * ERASURE_WORDS + (power >> 5);
      if (!(masks[word] & (1 << power))) counts[index]++;
      masks[word] |= 1 << power;
    }
  }
  return { masks, hopeless: [...counts.keys()].filter((index) => counts[index] > parity) };
}

/** Blocks back to data, with each block's status. The last block must be longer than its parity. */
export async function repairBytes(
  space: Workspace,
  code: Code,
  stream: Uint8Array,
  erasures: readonly Span[] = [],
): Promise<{ data: Uint8Array; status: Uint32Array }> {
  const count = Math.ceil(stream.length / code.block);
  const blocks = space.upload('blocks', toSlots(code, 'block', stream));
  const statusBuffer = space.buffer('status', 4 * count);
  const marked = erasures.length ? erasureMasks(code, stream.length, erasures) : undefined;
  const { passes } = await createDecoder(space, {
    code,
    blocks,
    count,
    status: statusBuffer,
    lastLength: stream.length % code.block || code.block,
    erased: marked && space.upload('erased', marked.masks),
  });
  await space.run(passes);
  const [slots, status] = await Promise.all([readSlots(space, blocks), space.readWords(statusBuffer, count)]);
  // A block wiped to zeros is a valid codeword, so the decoder alone would call it clean.
  for (const index of marked?.hopeless ?? []) status[index] = BLOCK_LOST;
  return { data: fromSlots(code, 'data', slots, stream.length - count * code.parity), status };
}
