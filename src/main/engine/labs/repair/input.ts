import { RS_255_239 } from '../../../../../kernels/repair/blocks.ts';
import { REPAIR_LAB, type Toggles } from '../../../../protocol/repair-lab.ts';

const DATA_BYTES = RS_255_239.block - RS_255_239.parity;

/** The counter comes round to the start of a block after this many. */
export const PERIOD = 256;

/** The report's data: 1, 2, 3… mod 256, running on from block to block. */
export const counterData = (block: number) =>
  Uint8Array.from({ length: DATA_BYTES }, (_, byte) => block * DATA_BYTES + byte + 1);

/** The toggled bytes of each block that has any. */
export function togglesByBlock(toggles: Toggles): Map<number, Set<number>> {
  const byBlock = new Map<number, Set<number>>();
  for (const [block, byte] of toggles) byBlock.set(block, (byBlock.get(block) ?? new Set()).add(byte));
  return byBlock;
}

/** Raises byte 50 by one, as the report did, unless it is toggled. Any other toggled byte is raised too. */
export function damage(bytes: Uint8Array, toggled?: Set<number>): void {
  const { reportedByte } = REPAIR_LAB;
  if (!toggled?.has(reportedByte)) bytes[reportedByte]++;
  for (const byte of toggled ?? []) if (byte !== reportedByte) bytes[byte]++;
}
