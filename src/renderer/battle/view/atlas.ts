import { SPRITE } from '../../../protocol/picture.ts';
import { HULL_SHAPES } from './hulls.ts';

/** The other tiles are numbered by sprite kind. */
export const TILE_LOST_SIGNAL = 7;

const SIDE = 1024;
type Pen = CanvasRenderingContext2D;
type Ink = (strength: number) => string;

// Each channel is a mask, which the shader colours.
const red: Ink = (strength) => `rgb(255 0 0 / ${strength})`;
const green: Ink = (strength) => `rgb(0 255 0 / ${strength})`;
const blue: Ink = (strength) => `rgb(0 0 255 / ${strength})`;

/** A round or stretched light, whose strength runs through `stops` from the centre out. */
function light(pen: Pen, ink: Ink, [x, y, across, down = across]: number[], stops: number[]): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  stops.forEach((strength, index) => gradient.addColorStop(index / (stops.length - 1), ink(strength)));
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

/** A tapering streak that fades towards -x. */
function streak(pen: Pen, ink: Ink, [x, y]: number[], length: number, width: number, strength: number): void {
  const gradient = pen.createLinearGradient(x, 0, x - length, 0);
  [strength, strength * 0.4, 0].forEach((stop, index) => gradient.addColorStop(index / 2, ink(stop)));
  pen.fillStyle = gradient;
  pen.fill(
    new Path2D(
      `M${x} ${y - width}a${width} ${width} 0 0 1 0 ${2 * width}l${-length} ${-width * 0.8}v${-width * 0.4}Z`,
    ),
  );
}

function ship(pen: Pen, { outline, detail, engines }: (typeof HULL_SHAPES)[number]): void {
  const share = engines.length ** -0.5;
  light(pen, red, [-10, 0, 86, 56], [0.3, 0.22, 0.08, 0]);
  for (const engine of engines) {
    streak(pen, red, engine, 200, 12 * share, 0.6);
    streak(pen, green, engine, 56, 6 * share, 0.9);
  }
  const hull = new Path2D(outline);
  pen.fillStyle = red(0.34);
  pen.fill(hull);
  pen.lineWidth = 7 * share;
  pen.strokeStyle = red(0.9);
  pen.stroke(hull);
  pen.lineWidth = 2.5 * share;
  pen.strokeStyle = green(0.55);
  pen.stroke(hull);
  pen.fillStyle = green(0.85);
  pen.fill(new Path2D(detail));
  light(pen, blue, [0, 0, 97], [0, 0, 0, 0.02, 0.03, 0.05, 0.07, 0.1, 0.16, 0.3, 0.8, 0]);
}

function shot(pen: Pen): void {
  light(pen, red, [-25, 0, 62, 38], [0.6, 0.2, 0]);
  streak(pen, red, [0, 0], 290, 13, 1);
  streak(pen, green, [0, 0], 170, 8, 1);
}

function lance(pen: Pen): void {
  light(pen, red, [-118, 0, 176, 46], [0.6, 0.3, 0.08, 0]);
  light(pen, green, [0, 0, 46], [1, 0.3, 0.08, 0]);
  light(pen, green, [0, 0, 4, 48], [1, 0]);
  streak(pen, red, [0, 0], 296, 10, 1);
  streak(pen, green, [0, 0], 296, 5, 1);
}

function explosion(pen: Pen): void {
  light(pen, red, [0, 0, 78], [0, 0, 0.01, 0.02, 0.04, 0.06, 0.09, 0.14, 0.22, 0.36, 0.8, 0]);
  light(pen, green, [0, 0, 72], [1, 0.8, 0.32, 0.1, 0]);
  for (let spark = 0; spark < 15; spark++) {
    pen.rotate(2.4);
    streak(pen, blue, [44 + ((spark * 37) % 50), 0], 26, 1.9, 1);
  }
}

function lostSignal(pen: Pen): void {
  pen.lineWidth = 12;
  pen.strokeStyle = red(1);
  pen.stroke(new Path2D('M-26-26 26 26M-26 26 26-26'));
  pen.strokeStyle = red(0.55);
  pen.stroke(new Path2D('M-70-36V-70H-36M36-70H70V-36M70 36V70H36M-36 70H-70V36'));
}

/** Two columns of four tiles. A tile runs from -3 to 1 across and -1 to 1 down, and is drawn in hundredths. */
export function drawAtlas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  // On the CPU: a GPU canvas would first compile a shader for each kind of gradient.
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.globalCompositeOperation = 'lighter';
  pen.lineJoin = pen.lineCap = 'round';

  const unit = SIDE / 8;
  const onTile = (tile: number) => {
    pen.setTransform(unit / 100, 0, 0, unit / 100, ((tile % 2) * 4 + 3) * unit, ((tile >> 1) * 2 + 1) * unit);
    return pen;
  };
  HULL_SHAPES.forEach((shape, kind) => ship(onTile(kind), shape));
  shot(onTile(SPRITE.KIND_SHOT));
  lance(onTile(SPRITE.KIND_LANCE));
  explosion(onTile(SPRITE.KIND_EXPLOSION));
  lostSignal(onTile(TILE_LOST_SIGNAL));
  return canvas;
}
