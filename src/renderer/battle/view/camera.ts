import type { BattleState } from '../../../protocol/battle.ts';
import type { Camera } from '../../../protocol/setup.ts';

export type MapSize = BattleState['map'];

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

const FIT_MARGIN = 1.04;
const NEAREST_SPAN = 2;
/** Times the span that fits the map. */
const FARTHEST = 3;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export const fitted = ({ columns, rows }: MapSize, { width, height }: Size): Camera => ({
  x: columns / 2,
  y: rows / 2,
  span: FIT_MARGIN * Math.max(rows, (columns * height) / width),
});

export const toCells = ({ x, y, span }: Camera, { width, height }: Size, pixel: Point): Point => ({
  x: x + ((pixel.x - width / 2) * span) / height,
  y: y + ((pixel.y - height / 2) * span) / height,
});

export const toPixels = ({ x, y, span }: Camera, { width, height }: Size, cell: Point): Point => ({
  x: width / 2 + ((cell.x - x) * height) / span,
  y: height / 2 + ((cell.y - y) * height) / span,
});

/** Magnifies by `zoom`, and carries what was under the pixel `from` to `to`. The centre stays on the map. */
export function moved(
  camera: Camera,
  map: MapSize,
  size: Size,
  from: Point,
  to: Point,
  zoom: number,
): Camera {
  const span = clamp(camera.span / zoom, NEAREST_SPAN, FARTHEST * fitted(map, size).span);
  const held = toCells(camera, size, from);
  const offset = toCells({ x: 0, y: 0, span }, size, to);
  return { x: clamp(held.x - offset.x, 0, map.columns), y: clamp(held.y - offset.y, 0, map.rows), span };
}
