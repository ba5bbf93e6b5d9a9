import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { cameraSchema } from './setup.ts';

const pixels = z.int().min(1).max(LIMITS.viewSide);

export const viewSchema = z.strictObject({
  camera: cameraSchema,
  /** In CSS pixels. */
  width: pixels,
  height: pixels,
  /** The ship whose state to report. */
  selected: z.int().min(0).max(LIMITS.ships).nullable(),
  /** Centres the camera on the selected ship. */
  follow: z.boolean(),
});
export type View = z.output<typeof viewSchema>;

/** With 16 bytes each, this keeps a picture under 4 MiB. */
export const MAX_SPRITES = 250_000;

/**
 * | Bytes | Holds |
 * | --- | --- |
 * | 0, 4 | x and y in cells, f32 |
 * | 8 | the ship's id, u32 |
 * | 12 | heading, in 1/256 of a turn from +x towards +y |
 * | 13 | kind (bits 0 to 2), team (3 and 4) and the `SPRITE` flags |
 * | 14 | ship: share of hull left, of 255. Explosion: age, of 255. Shot: share of life left, of 255 |
 * | 15 | ship: share of shield left, of 255. Explosion: hull class. Shot: damage, capped at 255 |
 *
 * Sprites come in no fixed order, so they must be blended by an operation that commutes.
 */
export const SPRITE_BYTES = 16;

/** Kinds 0 to 3 are ships, by hull class. */
export const SPRITE = {
  KIND_SHOT: 4,
  /** A shot whose damage saturated. */
  KIND_LANCE: 5,
  KIND_EXPLOSION: 6,
  TEAM_SHIFT: 3,
  FLAG_HIT: 32,
  FLAG_LOST_SIGNAL: 64,
  FLAG_DIFFERS: 128,
};

/** Ship counts over the view, four bytes a texel: one for each team, then ships that are lost or differ. */
export interface Density {
  width: number;
  height: number;
  /** 255 × sqrt(count ÷ the count at 16 ships a cell), so the usual four ships a cell give about 128. */
  texels: Uint8Array;
  /** Recent explosions and hits, a byte a texel. */
  heat: Uint8Array;
}

/** What one battle looks like through a view: sprites when few enough are visible, else a density picture. */
export interface Layer {
  /** The rectangle that was culled to, in cells. It is a little larger than the view. */
  bounds: { left: number; top: number; right: number; bottom: number };
  sprites: Uint8Array;
  density: Density | null;
}
