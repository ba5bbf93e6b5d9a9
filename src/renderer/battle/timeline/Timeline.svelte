<script lang="ts">
  import { engine } from '../../connection/engine.svelte.ts';
  import { formatCount } from '../../ui/format.ts';
  import { wheelZoom } from '../view/gestures.ts';
  import { endFor, multiples, roundStep } from './axis.ts';
  import type { Lane } from './lane.ts';
  import LaneChart from './LaneChart.svelte';
  import { playback, type FrameRange } from './playback.svelte.ts';

  const LABEL_PIXELS = 70;
  const FEWEST_FRAMES = 12;

  let { lanes }: { lanes: Lane[] } = $props();
  let width = $state(1);
  let zoomed = $state.raw<FrameRange | null>(null);
  let hovered = $state<number>();
  /** The scale is held during a drag, or dragging to the end would push the end away. */
  let drag = $state.raw<{ from: number; marks: boolean; shown: FrameRange }>();

  const furthest = $derived(engine.battle?.furthest ?? 0);
  const ending = $derived(engine.battle?.outcome?.frame);
  const end = $derived(endFor(Math.max(furthest, playback.frame)));
  const { first, last } = $derived(drag?.shown ?? zoomed ?? { first: 0, last: end });
  const step = $derived(roundStep(((last - first) * LABEL_PIXELS) / width));

  const x = (frame: number) => Math.round(((frame - first) / (last - first)) * width);
  const within = (frame: number) => Math.max(0, Math.min(width, x(frame)));
  const frameAt = ({ offsetX }: MouseEvent) =>
    first + Math.max(0, Math.min(1, offsetX / width)) * (last - first);

  function show(from: number, frames: number) {
    const start = Math.max(0, Math.min(end - frames, from));
    zoomed = frames < end ? { first: start, last: start + frames } : null;
  }

  function onwheel(event: WheelEvent) {
    event.preventDefault();
    const frames = Math.max(FEWEST_FRAMES, (last - first) / wheelZoom(event));
    show(frameAt(event) + ((event.deltaX - event.offsetX) / width) * frames, frames);
  }

  // A zoomed timeline turns the page when the playhead leaves it.
  let followed = 0;
  $effect(() => {
    const { frame } = playback;
    if (frame !== followed && (frame < first || frame > last) && !drag)
      show(frame - (last - first) / 5, last - first);
    followed = frame;
  });

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from: Math.round(frameAt(event)), marks: event.shiftKey, shown: { first, last } };
    if (drag.marks) playback.range = null;
    else playback.seek(drag.from);
  }

  function onpointermove(event: PointerEvent) {
    const frame = Math.round(frameAt(event));
    if (frame === hovered) return;
    hovered = frame;
    if (drag?.marks) playback.range = { first: Math.min(drag.from, frame), last: Math.max(drag.from, frame) };
    else if (drag) playback.seek(frame);
  }
</script>

<div
  class="timeline"
  style:grid-template-rows="22px {lanes.map(({ weight }) => `minmax(18px, ${weight}fr)`).join(' ')}"
>
  {#each lanes as lane, row (lane.label)}
    <span class="name muted" style:grid-row={row + 2}>{lane.label}</span>
    <div class="lane" style:grid-row={row + 2}><LaneChart {lane} {first} {last} /></div>
  {/each}
  <div class="ruler numeric" aria-hidden="true">
    {#each multiples(step, first, last) as frame (frame)}
      <span style:left="{x(frame)}px">{formatCount(frame)}</span>
    {/each}
  </div>
  <div
    class="track"
    role="slider"
    tabindex="0"
    aria-label="Timeline"
    aria-valuemin={0}
    aria-valuemax={Math.max(furthest, playback.frame)}
    aria-valuenow={playback.frame}
    bind:clientWidth={width}
    {onwheel}
    {onpointerdown}
    {onpointermove}
    onpointerleave={() => (hovered = undefined)}
    onlostpointercapture={() => (drag = undefined)}
    ondblclick={() => (zoomed = null)}
  >
    <div class="unplayed" style:translate="{within(furthest)}px"></div>
    {#if playback.range}
      {const { first: from, last: to } = $derived(playback.range)}
      <div class="range" style:left="{within(from)}px" style:width="{within(to) - within(from)}px"></div>
    {/if}
    {#if ending !== undefined}<div class="ending" style:translate="{x(ending)}px"></div>{/if}
    <div class="playhead" style:translate="{x(playback.frame)}px"></div>
    {#if hovered !== undefined}
      {const frame = $derived(hovered)}
      <div class="hover" style:translate="{x(frame)}px">
        <p class={['numeric row', { flipped: x(frame) > width - 300 }]}>
          <strong>{formatCount(frame)}</strong>
          {#each lanes.flatMap(({ series }) => series) as { label, colour, points } (label)}
            {const point = $derived(points.find((point) => point.frame >= frame))}
            {#if point}<span style:color={colour}>
                {point.frame === frame ? '' : '≈'}{formatCount(point.value)}
              </span>{/if}
          {/each}
        </p>
      </div>
    {/if}
  </div>
</div>

<style>
  .timeline {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    min-height: 0;
    border-top: 1px solid var(--border);
    user-select: none;
  }
  .name,
  .lane {
    border-top: 1px solid var(--border);
  }
  .name {
    grid-column: 1;
    align-content: center;
    padding: 0 14px;
    font-size: 11px;
  }
  .lane {
    position: relative;
    grid-column: 2;
    background: var(--sunken);
  }
  .ruler,
  .track {
    position: relative;
    grid-area: 1 / 2 / -1;
    overflow: hidden;
  }
  .ruler span {
    position: absolute;
    height: 100%;
    padding: 3px 0 0 7px;
    border-left: 1px solid var(--border);
    color: var(--text-muted);
    font-size: 11px;
  }
  .track {
    outline-offset: -2px;
    cursor: ew-resize;
    touch-action: none;
  }
  .track > div {
    position: absolute;
    top: 0;
    bottom: 0;
    pointer-events: none;
  }
  .track > .unplayed {
    top: 23px;
    width: 100%;
    background: color-mix(in srgb, var(--surface) 70%, transparent);
  }
  .range {
    border-inline: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, transparent);
  }
  .ending {
    border-left: 1px dashed var(--text-muted);
  }
  .playhead {
    width: 11px;
    margin-left: -5px;
    background: var(--text);
    clip-path: polygon(0 0, 100% 0, 100% 6px, 6.25px 12px, 6.25px 100%, 4.75px 100%, 4.75px 12px, 0 6px);
  }
  .hover {
    border-left: 1px solid var(--text-muted);
  }
  .hover p {
    position: absolute;
    top: 1px;
    left: 6px;
    padding: 1px 7px;
    border: 1px solid var(--border-strong);
    border-radius: 5px;
    background: var(--raised);
    font-size: 11px;
  }
  .hover .flipped {
    right: 6px;
    left: auto;
  }
</style>
