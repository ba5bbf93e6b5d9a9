<script lang="ts">
  import { SIDES, type StepBuffer } from '../../../protocol/labs.ts';
  import { ink, label, ramp } from '../picture/ink.svelte.ts';
  import Plot from '../picture/Plot.svelte';

  let { buffer }: { buffer: StepBuffer } = $props();

  const BAND = 13;
  const GAP = 8;
  const LEFT = 62;

  function draw(context: CanvasRenderingContext2D, width: number) {
    const { overview, marks, text } = buffer;
    const pitch = Math.min(28, (width - LEFT) / marks.length);
    const cell = (at: number, top: number, height: number, colour: string) => {
      context.fillStyle = colour;
      context.fillRect(LEFT + at * pitch, top, pitch > 6 ? pitch - 1 : pitch + 0.5, height);
    };
    SIDES.forEach((side, row) => {
      const top = row * (BAND + GAP);
      label(context, side, [0, top + BAND / 2], { align: 'left' });
      const colour = marks[0] && side === 'buggy' ? ink().wrong : ink().text;
      if (text) label(context, text[side], [LEFT, top + BAND / 2], { align: 'left', bold: true, colour });
      else
        overview[side].forEach((level, at) => cell(at, top, BAND, level ? ramp(level / 255) : ink().border));
    });
    if (!text) marks.forEach((differs, at) => differs && cell(at, BAND + 2, GAP - 4, ink().wrong));
  }
</script>

<Plot
  label={buffer.text
    ? `Buggy: ${buffer.text.buggy}. Corrected: ${buffer.text.corrected}.`
    : 'Values as colours'}
  height={2 * BAND + GAP}
  {draw}
/>
