import { z } from 'zod';
import type { BySide } from './labs.ts';
import { LIMITS } from './limits.ts';
import { CODE_LIMITS } from './reed-solomon.ts';
import { call } from './rpc.ts';

export const REPAIR_LAB = {
  /** The byte that the report damaged in every block. */
  reportedByte: 50,
  mostBlocks: 2 ** 21,
  /** The map has a cell for each of these. */
  shownBlocks: 2 ** 16,
  mostToggles: 4096,
  fileBytes: 2 ** 31,
};

/** What became of a block. `skipped` is still damaged, though no error was reported. */
export const FATES = ['clean', 'repaired', 'lost', 'skipped'] as const;
export type Fate = (typeof FATES)[number];

export interface RepairView {
  /** An index into FATES for each block. */
  fates: Uint8Array;
}

const block = z.int().min(0).max(REPAIR_LAB.mostBlocks);

/** Bytes that the user has damaged, or has spared the report's damage. */
export const togglesSchema = z
  .array(
    z.tuple([
      block,
      z
        .int()
        .min(0)
        .max(CODE_LIMITS.maxBlock - 1),
    ]),
  )
  .max(REPAIR_LAB.mostToggles);
export type Toggles = z.output<typeof togglesSchema>;

/** One block on its way through the decoder, as the GPU computed it. */
export interface BlockWorking {
  block: number;
  sent: Uint8Array;
  received: Uint8Array;
  repairable: boolean;
  syndromes: number[];
  /** Lowest power first; empty when no locator short enough exists. */
  locator: number[];
  corrections: { byte: number; error: number; value: number }[];
}

export interface ChannelPicture {
  /** RGBA. */
  pixels: Uint8Array;
  wrongBlocks: number;
}

export interface ChannelPictures extends BySide<ChannelPicture> {
  received: ChannelPicture;
  width: number;
  height: number;
  blocks: number;
}

const { minBlock, maxBlock, minParity, maxParity } = CODE_LIMITS;
const offset = z.int().min(0);

export const repairCalls = {
  explainBlock: call<BlockWorking>()(z.strictObject({ block, toggles: togglesSchema })),
  sendPicture: call<ChannelPictures>()(
    z.strictObject({ noise: z.number().min(0).max(LIMITS.noise), fault: z.string().max(64) }),
  ),
  /** Gives an address to PUT a file to, once. The reply is a `FileReport`. */
  codeFile: call<string>()(
    z.strictObject({
      action: z.enum(['encode', 'repair']),
      code: z.strictObject({
        block: z.int().min(minBlock).max(maxBlock),
        parity: z.int().min(minParity).max(maxParity),
      }),
      erasures: z.array(z.tuple([offset, offset])).max(4096),
    }),
  ),
  /** Gives an address to download the last file's result from, once, under this name. */
  saveCodedFile: call<string>()(z.string().min(1).max(300)),
};
