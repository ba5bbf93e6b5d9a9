import { counted } from '../../../protocol/import.ts';
import type { HistogramView } from '../../../protocol/lab-views.ts';
import { formatCompact, formatCount } from '../../ui/format.ts';
import { ink, label, line } from '../picture/ink.svelte.ts';

/** Shares of the width on each side of the bars. */
const [LEFT, RIGHT] = [0.09, 0.015];
const [TOP, BOTTOM] = [22, 22];
/** The scale ends this far above the tallest right bar. A taller bar is cut, so that it does not flatten the rest. */
const HEADROOM = 1.7;

export function binAt(share: number, bins: number): number | undefined {
  const bin = Math.floor(((share - LEFT) / (1 - LEFT - RIGHT)) * bins);
  return bin >= 0 && bin < bins ? bin : undefined;
}

/** Enough digits to tell an edge from the next. */
function edgeText(edges: Float64Array, index: number): string {
  const digits = Math.ceil(Math.log10(Math.abs(edges[index]) / (edges[1] - edges[0]) + 1)) + 2;
  return `${Number(edges[index].toPrecision(Math.min(17, Math.max(3, digits))))}`;
}

export function drawBars(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  { edges, counts, wrong }: HistogramView,
  expected: Uint32Array,
  pointed: number | undefined,
): void {
  const bins = counts.length;
  const [left, right, floor] = [LEFT * width, (1 - RIGHT) * width, height - BOTTOM];
  const tallest = Math.max(1, ...expected);
  const pitch = (right - left) / bins;
  const yOf = (count: number) => floor - Math.min(1, count / (HEADROOM * tallest)) * (floor - TOP);
  // Gaps between thin bars would beat against the pixels, and so would seams: bars share one path.
  const bars = (chosen: Iterable<number>, colour: string, least = 0) => {
    const thickness = Math.max(least, pitch > 6 ? pitch - 1.5 : pitch);
    context.beginPath();
    for (const bin of chosen)
      context.rect(left + (bin + 0.5) * pitch - thickness / 2, floor, thickness, yOf(counts[bin]) - floor);
    context.fillStyle = colour;
    context.fill();
  };

  for (const count of new Set([0, Math.floor(tallest / 2), tallest])) {
    line(
      context,
      [
        [left, yOf(count)],
        [right, yOf(count)],
      ],
      ink().border,
    );
    label(context, formatCompact(count), [left - 7, yOf(count)], { align: 'right' });
  }
  context.globalAlpha = 0.7;
  bars(counts.keys(), ink().accent);
  context.globalAlpha = 1;
  const [low, high] = [edgeText(edges, 0), edgeText(edges, bins)];
  label(context, low, [left, floor + 13], { align: 'left' });
  label(context, high, [right, floor + 13], { align: 'right' });
  if (context.measureText(low + high).width < 0.7 * (right - left))
    label(context, counted(bins, 'bin'), [(left + right) / 2, floor + 13]);

  for (const bin of wrong) {
    const x = left + (bin + 0.5) * pitch;
    const reach = Math.max(pitch / 2, 3) + 2;
    context.clearRect(x - reach + 1, TOP, 2 * reach - 2, floor - TOP);
    bars([bin], ink().wrong, 5);
    if (counts[bin] > HEADROOM * tallest) {
      line(
        context,
        [
          [x - reach, TOP + 30],
          [x + reach, TOP + 24],
        ],
        ink().surface,
        4,
      );
    }
    const onLeft = bin < bins / 2;
    const y = onLeft ? TOP + 6 : TOP + 44;
    if (yOf(counts[bin]) > y)
      line(
        context,
        [
          [x, y - 5],
          [x, Math.max(y, yOf(counts[bin]) - 3)],
        ],
        ink().wrong,
      );
    const text = `bin ${bin} holds ${formatCount(counts[bin])}, not ${formatCount(expected[bin])}`;
    label(context, text, [x + (onLeft ? reach + 4 : -7), y], {
      colour: ink().wrong,
      align: onLeft ? 'left' : 'right',
      bold: true,
    });
  }

  if (pointed === undefined || pointed >= bins) return;
  bars([pointed], ink().text, 2);
  const text = `bin ${pointed}, ${edgeText(edges, pointed)} to ${edgeText(edges, pointed + 1)}: ${formatCount(counts[pointed])}`;
  label(context, text, [right, 7], { colour: ink().text, align: 'right' });
}
