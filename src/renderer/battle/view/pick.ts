import { SPRITE, SPRITE_BYTES } from '../../../protocol/picture.ts';
import type { Point } from './camera.ts';

const KIND_MASK = 2 ** SPRITE.TEAM_SHIFT - 1;

/** The id of the drawn ship nearest to `cell`, within `reach` cells. */
export function nearestShip(sprites: Uint8Array, cell: Point, reach: number): number | null {
  const view = new DataView(sprites.buffer, sprites.byteOffset, sprites.byteLength);
  let nearest = null;
  for (let at = 0; at < sprites.length; at += SPRITE_BYTES) {
    if ((sprites[at + 13] & KIND_MASK) >= SPRITE.KIND_SHOT) continue;
    const distance = Math.hypot(view.getFloat32(at, true) - cell.x, view.getFloat32(at + 4, true) - cell.y);
    if (distance <= reach) [nearest, reach] = [view.getUint32(at + 8, true), distance];
  }
  return nearest;
}
