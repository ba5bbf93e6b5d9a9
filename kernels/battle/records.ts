/** A ship or a shot is four words, the first two its place, so that one grid and one 16-byte load serve both. */
export const RECORD_WORDS = 4;
export const RECORD_BYTES = 16;

/** Places are fixed-point, with this many bits inside a cell. */
export const CELL_BITS = 10;
export const CELL = 1 << CELL_BITS;

/** Headings count from +x towards +y. */
export const FULL_TURN = 1024;

/** Where a value sits in a record. WGSL reads it with `field` in records.wgsl. */
export type Field = readonly [word: number, firstBit: number, bits: number];

export const FIELDS = {
  SHIP_ID: [2, 0, 25],
  /** Frames left of the glow after a hit. */
  SHIP_FLASH: [2, 25, 3],
  SHIP_CLASS: [2, 28, 2],
  SHIP_TEAM: [2, 30, 2],
  /** Zero once the ship is dead. */
  SHIP_HULL: [3, 0, 8],
  SHIP_SHIELD: [3, 8, 8],
  SHIP_SPEED: [3, 16, 6],
  SHIP_HEADING: [3, 22, 10],
  /** A wreck has no shield, speed or heading, and keeps the frame of its death there. */
  WRECK_FRAME: [3, 8, 24],
  /** Signed. The fourth word of a shot is its energy, an f32. */
  SHOT_VX: [2, 0, 10],
  SHOT_VY: [2, 10, 10],
  /** Frames left to fly; zero marks an empty slot. */
  SHOT_LIFE: [2, 20, 5],
  SHOT_TEAM: [2, 30, 2],
} as const satisfies Record<string, Field>;

export const SHOT_ENERGY_WORD = 3;

export const fieldOf = (records: Uint32Array, index: number, [word, firstBit, bits]: Field) =>
  (records[index * RECORD_WORDS + word] >>> firstBit) & ((1 << bits) - 1);

export function setField(
  records: Uint32Array,
  index: number,
  [word, firstBit, bits]: Field,
  value: number,
): void {
  const mask = ((1 << bits) - 1) << firstBit;
  const at = index * RECORD_WORDS + word;
  records[at] = (records[at] & ~mask) | ((value << firstBit) & mask);
}
