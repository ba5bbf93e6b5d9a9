import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { blocksFor, RS_255_239, SHIPS_PER_BLOCK, slotOf } from './blocks.ts';
import { createDecoder } from './codec.ts';
import { channel, createPass, division, slots } from './parts.ts';

/** A thread takes a whole block, so there are few: small workgroups spread them over more of the GPU. */
const THREADS = 64;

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
  const checked = {
    files: ['repair/check.wgsl'],
    constants: { SHIPS_PER_BLOCK, WORKGROUP: THREADS },
    bind: { roster, frame, blocks, status, summary, ship_count: ships, block_count: count },
  };
  const workgroups = workgroupsFor(count, THREADS);
  const [send, decoder, audit] = await Promise.all([
    createPass(space, 'send', workgroups, [
      checked,
      slots(code),
      division(space, code),
      channel(space, seed, noise),
    ]),
    createDecoder(space, { code, blocks, count, status }),
    createPass(space, 'audit', workgroups, [checked, slots(code)]),
  ]);
  return { passes: [send, ...decoder.passes, audit], received: blocks, status, summary };
}
