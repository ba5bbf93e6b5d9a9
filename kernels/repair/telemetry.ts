import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import { PURPOSES } from '../base/random.ts';
import type { Workspace } from '../base/workspace.ts';
import { blocksFor, RS_255_239, SHIPS_PER_BLOCK, slotOf } from './blocks.ts';
import { codeConstants, createDecoder, divisionTable } from './codec.ts';
import { survivalOdds } from './tables.ts';

export interface TelemetryOptions {
  /** Ships in id order. */
  roster: GPUBuffer;
  ships: number;
  seed: number;
  /** The mean number of damaged bytes a block. */
  noise: number;
  frame: GPUBuffer;
}

export interface Telemetry {
  passes: Pass[];
  /** Sixteen vec4u a block: its check, fourteen ships, parity. */
  received: GPUBuffer;
  /** A u32 a block: the bytes repaired, or BLOCK_LOST. */
  status: GPUBuffer;
  /** Blocks repaired, blocks lost, and two words of a digest of the received ships. */
  summary: GPUBuffer;
}

/** Packs and encodes the roster, damages it in the channel, repairs it and checks what arrived. */
export async function createTelemetry(
  space: Workspace,
  { roster, ships, seed, noise, frame }: TelemetryOptions,
): Promise<Telemetry> {
  const code = RS_255_239;
  const count = blocksFor(ships);
  const blocks = space.buffer('received', count * slotOf(code).bytes);
  const status = space.buffer('status', 4 * count);
  const summary = space.buffer('summary', 16);
  const shared = {
    constants: { ...codeConstants(code), ...PURPOSES, SHIPS_PER_BLOCK },
    bind: {
      roster,
      frame,
      seed,
      blocks,
      status,
      summary,
      ship_count: ships,
      block_count: count,
      survival_odds: space.upload('survival odds', survivalOdds(noise)),
      ...divisionTable(space, code),
    },
    workgroups: workgroupsFor(count),
  };
  const own = (...names: string[]) => names.map((name) => `repair/${name}.wgsl`);
  const [send, decoder, audit] = await Promise.all([
    space.pass({
      ...shared,
      label: 'send',
      entry: 'send',
      files: [...own('send', 'check', 'divide', 'channel', 'flip', 'slot'), 'base/random.wgsl'],
    }),
    createDecoder(space, { code, blocks, count, status }),
    space.pass({ ...shared, label: 'audit', entry: 'audit', files: own('audit', 'check', 'slot') }),
  ]);
  return { passes: [send, ...decoder.passes, audit], received: blocks, status, summary };
}
