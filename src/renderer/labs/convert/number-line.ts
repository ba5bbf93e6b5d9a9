import type { Conversions } from '../../../protocol/lab-views.ts';
import { dot, ink, label, line } from '../picture/ink.svelte.ts';

const LIMIT = 2 ** 32;
/** Results further below the limit than this are off the line, and gather at its left end. */
const REACH = 1200;
const FAR_END = 52;

const offsetText = (offset: number) => (offset ? `${offset > 0 ? '+' : '−'}${Math.abs(offset)}` : '2³²');
/** A fill pattern gives itself away only in hexadecimal. */
const resultText = (word: number) => (word > 0xffff ? `0x${word.toString(16).toUpperCase()}` : `${word}`);

/** Floats on the upper line, their results on the lower, and a curve from each to its result. */
export function drawNumberLine(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  values: Float64Array,
  { output, wrong }: Conversions['results'][string],
): void {
  const [upper, lower] = [42, height - 38];
  const start = FAR_END + 22;
  const xOf = (value: number) => start + ((value - LIMIT + REACH) / (2 * REACH)) * (width - start);
  const limit = xOf(LIMIT);
  const far = [...new Set(output.filter((word) => word < LIMIT - REACH))];

  context.fillStyle = ink().sunken;
  context.fillRect(limit, upper, width - limit, lower - upper);
  label(context, 'no u32 is this large', [width - 8, lower - 12], { align: 'right' });
  label(context, 'Consecutive floats: 256 apart, then 512', [width, 7], { align: 'right' });
  label(context, 'f32 in', [0, upper], { align: 'left', bold: true });
  label(context, 'u32 out', [0, lower - 16], { align: 'left', bold: true });
  line(
    context,
    [
      [start, upper],
      [width, upper],
    ],
    ink().line,
    1.5,
  );
  line(
    context,
    [
      [start, lower],
      [limit, lower],
    ],
    ink().line,
    1.5,
  );
  context.setLineDash([2, 4]);
  line(
    context,
    [
      [0, lower],
      [start, lower],
    ],
    ink().line,
    1.5,
  );
  context.setLineDash([]);
  label(context, '4294967295', [limit - 6, lower + 16], { align: 'left' });

  values.forEach((value, index) => {
    const colour = wrong.includes(index) ? ink().wrong : ink().right;
    const from = xOf(value);
    const to = far.includes(output[index]) ? FAR_END : xOf(output[index]);
    context.strokeStyle = colour;
    context.lineWidth = wrong.includes(index) ? 2 : 1.25;
    context.beginPath();
    context.moveTo(from, upper);
    context.bezierCurveTo(from, (upper + lower) / 2, to, (upper + lower) / 2, to, lower);
    context.stroke();
    dot(context, [from, upper], 3.5, colour);
    dot(context, [to, lower], 3.5, colour);
    if (width > 400 || (value - LIMIT) % 512 === 0) {
      label(context, offsetText(value - LIMIT), [from, upper - 14], {
        bold: value === LIMIT,
        colour: value === LIMIT ? ink().text : ink().muted,
      });
    }
    if (wrong.includes(index) && to !== FAR_END) {
      label(context, `${output[index]}`, [to + 6, lower + 16], { colour, align: 'right', bold: true });
    }
  });
  label(context, far.map(resultText).join(', '), [0, lower + 16], {
    colour: ink().wrong,
    align: 'left',
    bold: true,
  });
}
