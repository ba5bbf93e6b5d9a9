import { PURPOSES, randomBelow, randomWords } from '../base/random.ts';
import { RECORD_WORDS } from '../battle/records.ts';
import { BLOCK_LOST, blocksFor, RS_255_239, SHIPS_PER_BLOCK, slotOf } from './blocks.ts';
import { blockEncoder, repairBlock } from './codec-reference.ts';
import { ORDER } from './field.ts';
import { survivalOdds } from './tables.ts';

export interface Channel {
  seed: number;
  frame: number;
  noise: number;
}

const SLOT_BYTES = slotOf(RS_255_239).bytes;
const SHIP_WORDS = SHIPS_PER_BLOCK * RECORD_WORDS;
const encode = blockEncoder(RS_255_239.parity);

/** A function that damages a block as channel.wgsl does, and returns how many bytes it hit. */
export function noisyChannel({ seed, frame, noise }: Channel): (bytes: Uint8Array, block: number) => number {
  const odds = survivalOdds(noise);
  return (bytes, block) => {
    for (let hits = 0, power = 0; ; hits++, power++) {
      const [gap, error] = randomWords(seed, block, frame, PURPOSES.PURPOSE_CHANNEL + hits);
      const word = Math.min(gap, 0xfffffffe);
      for (let run = 0; word < odds[run]; run++) power++;
      if (power >= bytes.length) return hits;
      bytes[bytes.length - 1 - power] ^= 1 + randomBelow(error, ORDER);
    }
  };
}

function mix(word: number): number {
  const mixed = Math.imul(word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** The check of the ships in a slot. */
function headerOf(slot: Uint32Array, block: number): number[] {
  let [x, y, z, w] = [block + 1, block + 2, block + 3, block + 4];
  for (let at = RECORD_WORDS; at <= RECORD_WORDS + SHIP_WORDS; at += RECORD_WORDS) {
    const isShip = at <= SHIP_WORDS;
    const a = mix(isShip ? x + slot[at] : x);
    const b = mix(isShip ? y + slot[at + 1] : y);
    const c = mix(isShip ? z + slot[at + 2] : z);
    const d = mix(isShip ? w + slot[at + 3] : w);
    x = a + 2 * b;
    y = b + 2 * c;
    z = c + 2 * d;
    w = d + 2 * a;
  }
  return [(x & ~0xff) >>> 0, y >>> 0, z >>> 0, w >>> 0];
}

/** The reference for `createTelemetry`. */
export function transmit(roster: Uint32Array, channel: Channel) {
  const count = blocksFor(roster.length / RECORD_WORDS);
  const received = new Uint32Array((count * SLOT_BYTES) / 4);
  const status = new Uint32Array(count);
  const summary = new Uint32Array(4);
  const damage = noisyChannel(channel);
  for (let block = 0; block < count; block++) {
    const slot = new Uint32Array(received.buffer, block * SLOT_BYTES, SLOT_BYTES / 4);
    const bytes = new Uint8Array(received.buffer, block * SLOT_BYTES + 1, RS_255_239.block);
    slot.set(roster.subarray(block * SHIP_WORDS, (block + 1) * SHIP_WORDS), RECORD_WORDS);
    slot.set(headerOf(slot, block));
    encode(bytes);
    if (damage(bytes, block)) status[block] = repairBlock(bytes, RS_255_239.parity);

    const header = headerOf(slot, block);
    if (header.some((word, index) => word !== slot[index])) status[block] = BLOCK_LOST;
    if (status[block]) summary[status[block] === BLOCK_LOST ? 1 : 0]++;
    summary[2] += header[0] ^ header[2];
    summary[3] += header[1] ^ header[3];
  }
  return { received, status, summary };
}
