<script lang="ts">
  import type { Attachment } from 'svelte/attachments';

  interface Props {
    /** Says in words what the picture shows. */
    label: string;
    /** In pixels, or from the width. */
    height: number | ((width: number) => number);
    /** In CSS pixels. It runs again when the size, the theme or any state that it reads changes. */
    draw(context: CanvasRenderingContext2D, width: number, height: number): void;
    /** Where the pointer is, as shares of the width and height. */
    onpoint?(x: number, y: number): void;
  }

  let { label, height, draw, onpoint }: Props = $props();
  let width = $state(0);
  const tall = $derived(typeof height === 'number' ? height : Math.round(height(width)));

  const paint: Attachment<HTMLCanvasElement> = (canvas) => {
    // Never less than 2×, which is the scale of the PNG export.
    const scale = Math.max(2, devicePixelRatio);
    canvas.width = width * scale;
    canvas.height = tall * scale;
    const context = canvas.getContext('2d')!;
    context.scale(scale, scale);
    if (width) draw(context, width, tall);
  };
</script>

<div
  role="img"
  aria-label={label}
  bind:clientWidth={width}
  style:height="{tall}px"
  onpointermove={({ offsetX, offsetY }) => onpoint?.(offsetX / width, offsetY / tall)}
>
  <canvas {@attach paint}></canvas>
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
