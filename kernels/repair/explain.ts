import { readBytes } from '../base/readback.ts';
import type { Workspace } from '../base/workspace.ts';
import type { Code } from './blocks.ts';
import { fromSlots, toSlots } from './bytes.ts';
import { createDecoder } from './codec.ts';
import { createPass, slots } from './parts.ts';

/** Repairs one whole block on the GPU, and reads back the decoder's working. */
export async function explainBlock(space: Workspace, code: Code, received: Uint8Array) {
  const blocks = space.upload('blocks', toSlots(code, 'block', received));
  const status = space.buffer('status', 4);
  const { passes, decoding } = await createDecoder(space, { code, blocks, count: 1, status });
  const bind = {
    syndromes: space.buffer('syndromes', 4 * code.parity),
    locator_terms: space.buffer('locator', 4 * code.parity),
    corrections: space.buffer('corrections', 4 * code.parity),
  };
  await space.run([...passes, await createPass(space, 'explain', 1, [slots(code), decoding, { bind }])]);

  const [syndromes, locator, pairs, [verdict]] = await Promise.all(
    [bind.syndromes, bind.locator_terms, bind.corrections, status].map((buffer) => space.readWords(buffer)),
  );
  const repaired = fromSlots(code, 'block', new Uint8Array(await readBytes(space.gpu, blocks)), code.block);
  const corrections = [];
  for (let at = 0; pairs[at + 1]; at += 2) {
    const byte = code.block - 1 - pairs[at];
    corrections.unshift({ byte, error: pairs[at + 1], value: repaired[byte] });
  }
  return {
    status: verdict,
    syndromes: [...syndromes.subarray(0, code.parity)],
    /** Lowest power first; empty when no locator short enough exists. */
    locator: [...locator.subarray(0, locator.findLastIndex(Boolean) + 1)],
    corrections,
  };
}
