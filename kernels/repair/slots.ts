import { SHIPS_PER_BLOCK } from './blocks.ts';

/** Where ships sit in telemetry, in 16-byte vectors: a block is a header, its ships, then parity. */
export const SHIP_SLOTS = { SHIPS_PER_BLOCK, BLOCK_VECTORS: 16, FIRST_SHIP_VECTOR: 1 };

export const blockOfShip = (id: number) => Math.floor(id / SHIPS_PER_BLOCK);

export const slotOfShip = (id: number) =>
  blockOfShip(id) * SHIP_SLOTS.BLOCK_VECTORS + SHIP_SLOTS.FIRST_SHIP_VECTOR + (id % SHIPS_PER_BLOCK);
