import { FATES, type Fate } from '../../../protocol/repair-lab.ts';
import { ink, label } from '../picture/ink.svelte.ts';

export const FATE_NAMES: Record<Fate, string> = {
  clean: 'undamaged',
  repaired: 'repaired',
  lost: 'beyond repair',
  skipped: 'never looked at',
};

/** Room for the row numbers, and for a ring round a cell at the edge. */
const LEFT = 46;
const MARGIN = 9;
const TILES = 16;

/** Rows are a power of two long, so that a round number of blocks ends on a full row. */
function layoutOf(blocks: number, width: number) {
  const columns = Math.max(16, 2 ** Math.ceil(Math.log2(1.4 * Math.sqrt(blocks))));
  return { columns, rows: Math.ceil(blocks / columns), cell: (width - LEFT - MARGIN) / columns };
}

export function mapHeight(blocks: number, width: number): number {
  const { rows, cell } = layoutOf(blocks, width);
  return Math.max(0, rows * cell) + 3 * MARGIN;
}

export function blockAt(blocks: number, width: number, x: number, y: number): number {
  const { columns, cell } = layoutOf(blocks, width);
  const column = Math.min(columns - 1, Math.max(0, Math.floor((x - LEFT) / cell)));
  return Math.min(blocks - 1, Math.max(0, Math.floor((y - MARGIN) / cell)) * columns + column);
}

export function drawMap(
  context: CanvasRenderingContext2D,
  width: number,
  fates: Uint8Array,
  chosen: number,
): void {
  const { line, right, warn, wrong, text } = ink();
  const { columns, rows, cell } = layoutOf(fates.length, width);
  const colours = { clean: line, repaired: right, lost: warn, skipped: wrong };
  const cornerOf = (block: number) => [
    LEFT + (block % columns) * cell,
    MARGIN + Math.floor(block / columns) * cell,
  ];
  // Gaps between small cells would beat against the pixels, so those are parted only into tiles.
  const gapped = cell > 8;
  const side = gapped ? cell * 0.85 : cell;

  FATES.forEach((fate, index) => {
    context.fillStyle = colours[fate];
    context.globalAlpha = fate === 'repaired' ? 0.55 : 1;
    context.beginPath();
    for (let block = 0; block < fates.length; block++) {
      if (fates[block] !== index) continue;
      const [x, y] = cornerOf(block);
      let run = 1;
      for (; !gapped && (block + 1) % columns && fates[block + 1] === index; block++) run++;
      context.rect(x, y, run * side, side);
    }
    context.fill();
  });
  const tile = (columns / TILES) * cell;
  for (let seam = 1; !gapped && seam < TILES; seam++) {
    context.clearRect(Math.round(LEFT + seam * tile) - 1, MARGIN, 1, rows * cell);
    context.clearRect(LEFT, Math.round(MARGIN + seam * tile) - 1, columns * cell, 1);
  }

  const rowsALabel = 2 ** Math.max(0, Math.ceil(Math.log2(28 / cell)));
  for (let row = 0; row < rows; row += rowsALabel) {
    label(context, String(row * columns), [LEFT - 12, MARGIN + row * cell + side / 2], { align: 'right' });
  }

  const ring = (block: number, colour: string, reach: number) => {
    const [x, y] = cornerOf(block);
    context.strokeStyle = colour;
    context.lineWidth = 1.5;
    context.beginPath();
    context.roundRect(x - reach, y - reach, side + 2 * reach, side + 2 * reach, reach);
    context.stroke();
  };
  // One cell among thousands is easy to miss.
  const firstSkipped = fates.indexOf(FATES.indexOf('skipped'));
  if (firstSkipped >= 0) {
    ring(firstSkipped, wrong, 6);
    const [x, y] = cornerOf(fates.length - 1);
    if (firstSkipped === fates.length - 1 && x < width / 3)
      label(context, `block ${firstSkipped} has no thread`, [x + side + 12, y + side / 2 + 5], {
        colour: wrong,
        align: 'left',
        bold: true,
      });
  }
  ring(chosen, text, 3);
}
