import { z } from 'zod';
import { readBytes } from '../../../../../kernels/base/readback.ts';
import { BLOCK_LOST, RS_255_239 as code, slotOf } from '../../../../../kernels/repair/blocks.ts';
import { blockEncoder, repairBlock } from '../../../../../kernels/repair/codec-reference.ts';
import { createDecoder, createEncoder } from '../../../../../kernels/repair/codec.ts';
import { counted } from '../../../../protocol/import.ts';
import {
  FATES,
  REPAIR_LAB,
  togglesSchema,
  type Fate,
  type RepairView,
} from '../../../../protocol/repair-lab.ts';
import { findDifference } from '../../checker/checker.ts';
import type { Layout } from '../../checker/layout.ts';
import { csvOf } from '../csv.ts';
import { defineLab } from '../lab.ts';
import { counterData, damage, PERIOD, togglesByBlock } from './input.ts';

const SLOT = slotOf(code).bytes;
const PADDING = SLOT - code.block;

const BLOCK_LAYOUT: Layout = {
  stride: SLOT,
  columns: Array.from({ length: code.block }, (_, byte) => ({
    name: `byte ${byte}`,
    type: 'u8',
    offset: PADDING + byte,
  })),
};

const blockIn = (slots: Uint8Array, block: number) =>
  slots.subarray(block * SLOT + PADDING, (block + 1) * SLOT);

/** `size` slots that repeat as the counter does. */
function periodic(size: number, bytesOf: (block: number) => Uint8Array): Buffer {
  const period = new Uint8Array(PERIOD * SLOT);
  for (let block = 0; block < PERIOD; block++) blockIn(period, block).set(bytesOf(block));
  return Buffer.alloc(size * SLOT, period);
}

const encode = blockEncoder(code.parity);

/** A block after the reference has encoded it, and repaired its damage. */
function referenceBlock(block: number, toggled?: Set<number>): Uint8Array {
  const bytes = new Uint8Array(code.block);
  bytes.set(counterData(block));
  encode(bytes);
  damage(bytes, toggled);
  repairBlock(bytes, code.parity);
  return bytes;
}

function fateOf(status: number, damaged: number): Fate {
  if (status) return status === BLOCK_LOST ? 'lost' : 'repaired';
  return damaged ? 'skipped' : 'clean';
}

export default defineLab({
  options: z.strictObject({ toggles: togglesSchema.default([]) }),
  size: { min: 0, max: REPAIR_LAB.mostBlocks, usual: 8193 },

  prepare({ size, options }) {
    const { reportedByte, shownBlocks } = REPAIR_LAB;
    const toggles = togglesByBlock(options.toggles.filter(([block]) => block < size));
    const expected = periodic(size, (block) => referenceBlock(block));
    const errors = new Uint8Array(size).fill(1);
    for (const [block, toggled] of toggles) {
      blockIn(expected, block).set(referenceBlock(block, toggled));
      errors[block] = toggled.size + (toggled.has(reportedByte) ? -1 : 1);
    }
    return {
      notes: [
        `Each block holds 239 bytes of a running counter and 16 of parity. Then byte ${reportedByte} of each is raised by one.`,
      ],

      async run(space) {
        const blocks = space.upload('blocks', periodic(size, counterData));
        await space.run([await createEncoder(space, { code, blocks, count: size })]);
        const received = new Uint8Array(await readBytes(space.gpu, blocks));
        for (let block = 0; block < size; block++) damage(blockIn(received, block), toggles.get(block));
        space.write(blocks, received);

        const status = space.buffer('status', 4 * size);
        await space.run((await createDecoder(space, { code, blocks, count: size, status })).passes);
        const question = {
          stage: 'repair',
          buffer: 'blocks',
          actual: blocks,
          expected,
          layout: BLOCK_LAYOUT,
        };
        const finding = await findDifference(space.gpu, question);
        const fates = Uint8Array.from(await space.readWords(status, size), (repaired, block) =>
          FATES.indexOf(fateOf(repaired, errors[block])),
        );
        const [clean, repaired, lost, skipped] = FATES.map(
          (_, fate) => fates.filter((one) => one === fate).length,
        );
        return {
          finding,
          summary: [
            `Repaired ${repaired.toLocaleString('en')} of ${counted(size - clean, 'damaged block')}.`,
            lost && `Reported ${counted(lost, 'block')} as beyond repair.`,
            skipped && `Left ${counted(skipped, 'block')} damaged, and reported nothing.`,
          ]
            .filter(Boolean)
            .join(' '),
          figures: { clean, repaired, lost, skipped },
          csv: () =>
            csvOf('block,errors,status', size, (block) => `${block},${errors[block]},${FATES[fates[block]]}`),
          view: (): RepairView => ({ fates: fates.slice(0, shownBlocks) }),
        };
      },
    };
  },
});
