<script lang="ts">
  import type { Snippet } from 'svelte';
  import { session, sessionApi } from '../session/session.svelte.ts';

  interface Props {
    /** Names the side pane, whose size is remembered under this name. */
    label: string;
    side: 'left' | 'right' | 'bottom';
    /** Of the side pane at first, in pixels. The main pane takes the rest. */
    size: number;
    min?: number;
    pane: Snippet;
    children: Snippet;
  }

  const MAIN_MIN = 220;
  const KEY_STEP = 16;

  let { label, side, size: initial, min = 200, pane, children }: Props = $props();
  let root: HTMLElement;
  let width = $state(Infinity);
  let height = $state(Infinity);

  const remembered = $derived(Number(session.settings?.layout[label]));
  let size = $derived(remembered || initial);
  const remember = () => sessionApi.updateSettings({ layout: { [label]: String(size) } });

  const max = $derived(Math.max(min, (side === 'bottom' ? height : width) - MAIN_MIN));
  const clamp = (wanted: number) => Math.round(Math.max(min, Math.min(max, wanted)));

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent & { currentTarget: Element }) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = root.getBoundingClientRect();
    size = clamp(
      { left: clientX - box.left, right: box.right - clientX, bottom: box.bottom - clientY }[side],
    );
  }

  function nudge(event: KeyboardEvent) {
    const towardsStart = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[event.key];
    if (!towardsStart) return;
    event.preventDefault();
    size = clamp(clamp(size) + KEY_STEP * (side === 'left' ? -towardsStart : towardsStart));
    remember();
  }
</script>

{#snippet sidePane()}<div class="pane" style:flex="0 0 {clamp(size)}px">{@render pane()}</div>{/snippet}

<div class="split {side}" bind:this={root} bind:clientWidth={width} bind:clientHeight={height}>
  {#if side === 'left'}{@render sidePane()}{:else}<div class="pane">{@render children()}</div>{/if}
  <!-- A separator that takes the focus is a widget, which the compiler's list of roles does not know. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="handle"
    role="separator"
    tabindex="0"
    aria-label="Resize {label}"
    aria-orientation={side === 'bottom' ? 'horizontal' : 'vertical'}
    aria-valuenow={clamp(size)}
    aria-valuemin={min}
    aria-valuemax={max}
    onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
    onpointermove={drag}
    onlostpointercapture={remember}
    onkeydown={nudge}
  ></div>
  {#if side === 'left'}<div class="pane">{@render children()}</div>{:else}{@render sidePane()}{/if}
</div>

<style>
  .split {
    display: flex;
    height: 100%;
    min-height: 0;
  }
  .bottom {
    flex-direction: column;
  }
  .pane {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
  }
  .handle {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    outline-offset: 0;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  .bottom > .handle {
    cursor: row-resize;
  }
  .handle::before {
    position: absolute;
    inset: -3px;
    content: '';
  }
  .handle:hover {
    outline: 1px solid var(--accent);
    background: var(--accent);
  }
</style>
