<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { ShipState } from '../../../protocol/battle.ts';
  import type { Layer } from '../../../protocol/picture.ts';
  import { engine } from '../../connection/engine.svelte.ts';
  import Status from '../../ui/Status.svelte';
  import { toCells, toPixels, type Point } from './camera.ts';
  import { gestures } from './gestures.ts';
  import { nearestShip } from './sprites.ts';
  import { Scene, type Framing } from './scene.ts';
  import { viewpoint } from './viewpoint.svelte.ts';

  interface Props {
    label: string;
    layer: Layer | undefined;
    /** Gets a reticle. */
    ship?: ShipState | null;
    /** Laid over the picture. */
    children?: Snippet;
  }

  const PICK_PIXELS = 16;
  const FADE_MILLISECONDS = 220;

  let { label, layer, ship, children }: Props = $props();
  let scene = $state.raw<Scene>();
  let failure = $state<string>();
  let restorations = $state(0);

  const afar = new Tween(0);
  const isDensity = $derived(layer && layer.density !== null);
  let fades = false;
  $effect(() => {
    if (isDensity === undefined) return;
    const duration = fades && !prefersReducedMotion.current ? FADE_MILLISECONDS : 0;
    untrack(() => afar.set(Number(isDensity), { duration }));
    fades = true;
  });

  function start(canvas: HTMLCanvasElement) {
    const starting = Scene.create(canvas).then(
      (started) => (scene = started),
      (error) => void (failure = error.message),
    );
    canvas.addEventListener('webglcontextrestored', () => restorations++);
    return () => starting.then((started) => started?.destroy());
  }

  function measure([{ contentRect }]: ResizeObserverEntry[]) {
    if (contentRect.width < 1 || contentRect.height < 1) return;
    viewpoint.width = Math.round(contentRect.width);
    viewpoint.height = Math.round(contentRect.height);
  }

  function observe(element: HTMLElement) {
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }

  let loaded: Layer | undefined;
  let next: Framing | undefined;
  let request = 0;
  $effect(() => {
    void restorations;
    if (!scene || !layer) return;
    const { camera, width, height, map, grid } = viewpoint;
    // With no GPU, a dense screen's four times as many pixels would cost most of the frame rate.
    const resolution = engine.catalogue?.adapter.software ? 1 : (devicePixelRatio.current ?? 1);
    if (!next) request = requestAnimationFrame(draw);
    next = {
      camera,
      width,
      height,
      map,
      grid,
      resolution,
      afar: afar.current,
    };
  });
  $effect(() => () => cancelAnimationFrame(request));

  function draw() {
    const framing = next!;
    next = undefined;
    if (layer && layer !== loaded) scene!.load((loaded = layer));
    scene!.draw(framing);
  }

  function pick(at: Point, pixels = PICK_PIXELS) {
    if (!layer) return;
    const { camera, height } = viewpoint;
    const reach = Math.max(0.4, (pixels * camera.span) / height);
    viewpoint.select(nearestShip(layer.sprites, toCells(camera, viewpoint, at), reach));
  }
</script>

<div class="view" data-theme="dark" {@attach observe}>
  <canvas
    tabindex="0"
    aria-label={label}
    onkeydown={({ key }) => key === 'Enter' && pick(viewpoint.middle, Infinity)}
    {@attach start}
    {@attach gestures({ move: (...change) => viewpoint.move(...change), click: pick })}
  ></canvas>
  {#if ship}
    {const at = $derived(toPixels(viewpoint.camera, viewpoint, ship))}
    <div
      class="reticle"
      style:translate="{at.x}px {at.y}px"
      style:--size="{Math.max(26, 2 * (viewpoint.height / viewpoint.camera.span) ** 0.8)}px"
    ></div>
  {/if}
  {#if failure}
    <div class="cover">
      <Status kind="error" title="The battle cannot be drawn without WebGL 2" detail={failure} />
    </div>
  {:else if !layer}
    <div class="cover"><Status kind="loading" title="Starting the battle" /></div>
  {/if}
  {@render children?.()}
</div>

<style>
  .view {
    position: relative;
    height: 100%;
    contain: strict;
    background: #030307;
  }
  canvas,
  .cover {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  canvas {
    outline-offset: -2px;
    cursor: crosshair;
    touch-action: none;
  }
  canvas:active {
    cursor: grabbing;
  }
  .reticle {
    position: absolute;
    width: var(--size);
    height: var(--size);
    margin: calc(var(--size) / -2);
    border: 1.5px solid white;
    border-radius: 5px;
    mask: conic-gradient(at 8px 8px, transparent 75%, black 0) 0 0 / calc(100% - 8px) calc(100% - 8px);
    pointer-events: none;
  }
</style>
