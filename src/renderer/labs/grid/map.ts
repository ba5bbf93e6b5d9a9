import { POINT, type GridDetail, type GridShared, type GridView } from '../../../protocol/lab-views.ts';
import { formatCount } from '../../ui/format.ts';
import { dot, ink, label, line } from '../picture/ink.svelte.ts';

type Pixel = [number, number];

const MARGIN = 6;
/** Cells narrower than this, in pixels, get no lines. */
const LEAST_RULED = 7;

export const mapHeight = (width: number) => Math.min(300, width / 1.6);

/** Fits the grid into the picture, with square cells. */
function fit({ columns, rows }: GridShared, width: number, height: number) {
  const scale = Math.min((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows);
  const pixel = (x: number, y: number): Pixel => [
    width / 2 + (x - columns / 2) * scale,
    height / 2 + (y - rows / 2) * scale,
  ];
  return {
    scale,
    pixel,
    pixelAt: (places: Float32Array, at: number) => pixel(places[2 * at], places[2 * at + 1]),
  };
}

/** The shown point nearest to a spot, given as shares of a picture of this shape. */
export function pointNear(
  shared: GridShared,
  [x, y]: Pixel,
  width: number,
  height: number,
): number | undefined {
  const { pixelAt } = fit(shared, width, height);
  let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
  shared.indices.forEach((point, at) => {
    const [left, top] = pixelAt(shared.places, at);
    const distance = Math.hypot(left - x * width, top - y * height);
    if (distance < least) [nearest, least] = [point, distance];
  });
  return nearest;
}

function cross(context: CanvasRenderingContext2D, [x, y]: Pixel, arm: number): void {
  for (const slope of [-arm, arm])
    line(
      context,
      [
        [x - arm, y - slope],
        [x + arm, y + slope],
      ],
      ink().wrong,
      arm / 2,
    );
}

function ring(context: CanvasRenderingContext2D, centre: Pixel, radius: number, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = Math.min(1.25, radius / 2);
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  context.stroke();
}

export function drawPoints(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  shared: GridShared,
  view: GridView,
): void {
  const { columns, rows, places, boundary } = shared;
  const { scale, pixel, pixelAt } = fit(shared, width, height);
  const ruled = scale >= LEAST_RULED;
  for (let x = 0; x <= columns; x += ruled ? 1 : columns)
    line(context, [pixel(x, 0), pixel(x, rows)], ink().border);
  for (let y = 0; y <= rows; y += ruled ? 1 : rows)
    line(context, [pixel(0, y), pixel(columns, y)], ink().border);

  const size = Math.max(0.7, Math.min(2.6, width / 10 / Math.sqrt(view.states.length)));
  view.states.forEach((state, at) => {
    if (state === POINT.missing) ring(context, pixelAt(places, at), size * 1.15, ink().wrong);
    else if (state === POINT.right) dot(context, pixelAt(places, at), size, ink().teams[0]);
    else dot(context, pixelAt(places, at), size * 1.15, ink().teams[1]);
  });
  for (let at = 0; 2 * at < view.strangers.length; at++)
    cross(context, pixelAt(view.strangers, at), size * 1.4);

  if (!boundary) return;
  const [, y] = pixel(0, boundary.row);
  context.setLineDash([5, 4]);
  line(
    context,
    [
      [0, y],
      [width, y],
    ],
    ink().text,
  );
  context.fillStyle = ink().surface;
  context.fillRect(width - 92, y - 9, 92, 18);
  label(context, `cell ${formatCount(boundary.cell)}`, [width - 46, y], { colour: ink().text, bold: true });
}

/** One point's search: its 3 × 3 cells, its radius, and a line to each neighbour that it found. */
export function drawSearch(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  shared: GridShared,
  { place, neighbours }: GridDetail,
): void {
  const { scale, pixel, pixelAt } = fit(shared, width, height);
  const centre = pixelAt(place, 0);
  context.globalAlpha = 0.16;
  context.fillStyle = ink().accent;
  context.fillRect(...pixel(Math.floor(place[0]) - 1, Math.floor(place[1]) - 1), 3 * scale, 3 * scale);
  context.globalAlpha = 1;
  ring(context, centre, Math.max(6, shared.radius * scale), ink().accent);
  for (let at = 0; 2 * at < neighbours.length; at++)
    line(context, [centre, pixelAt(neighbours, at)], ink().accent, 1.25);
  dot(context, centre, 3.5, ink().text);
}

/** The cell in each slot of the sort's output. In order, they make a diagonal. */
export function drawOrder(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  { cells, stale }: GridView['orders'][number],
  liveShare: number,
): void {
  const xOf = (share: number) => 3 + share * (width - 6);
  if (liveShare < 1) {
    context.fillStyle = ink().wrongSoft;
    context.fillRect(xOf(liveShare), 0, width, height);
    line(
      context,
      [
        [xOf(liveShare), 0],
        [xOf(liveShare), height],
      ],
      ink().wrong,
    );
  }
  cells.forEach((cell, slot) =>
    dot(
      context,
      [xOf(slot / cells.length), 3 + cell * (height - 6)],
      stale[slot] ? 1.2 : 0.9,
      stale[slot] ? ink().wrong : ink().accent,
    ),
  );
}
