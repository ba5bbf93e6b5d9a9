import { SPRITE, SPRITE_BYTES } from '../../../protocol/picture.ts';
import type { Point } from './camera.ts';

const FLAGS_BYTE = 13;
const KIND_MASK = 2 ** SPRITE.TEAM_SHIFT - 1;

export function countDiffering(sprites: Uint8Array): number {
  const { FLAG_DIFFERS } = SPRITE;
  let count = 0;
  for (let at = FLAGS_BYTE; at < sprites.length; at += SPRITE_BYTES) if (sprites[at] & FLAG_DIFFERS) count++;
  return count;
}

/** The id of the drawn ship nearest to `cell`, within `reach` cells. */
export function nearestShip(sprites: Uint8Array, cell: Point, reach: number): number | null {
  const view = new DataView(sprites.buffer, sprites.byteOffset, sprites.byteLength);
  let nearest = null;
  for (let at = 0; at < sprites.length; at += SPRITE_BYTES) {
    if ((sprites[at + FLAGS_BYTE] & KIND_MASK) >= SPRITE.KIND_SHOT) continue;
    const distance = Math.hypot(view.getFloat32(at, true) - cell.x, view.getFloat32(at + 4, true) - cell.y);
    if (distance <= reach) [nearest, reach] = [view.getUint32(at + 8, true), distance];
  }
  return nearest;
}
