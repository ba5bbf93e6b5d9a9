<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { LIMITS } from '../../../protocol/limits.ts';
  import { battleApi, engine } from '../../connection/engine.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { keyCaps, useCommands } from '../../ui/commands.svelte.ts';
  import { formatCount } from '../../ui/format.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { tooltip } from '../../ui/tooltip.ts';
  import { historyLanes } from './history.svelte.ts';
  import type { Lane } from './lane.ts';
  import { playback, SPEEDS } from './playback.svelte.ts';
  import Timeline from './Timeline.svelte';

  /** `extra` is drawn under the fleets' strength, and `children` at the end of the row of buttons. */
  let { extra, children }: { extra?: Lane[]; children?: Snippet } = $props();
  /** Holds the field still while it is being typed in. */
  let typedFrame = $state<number>();

  const history = historyLanes();
  const lanes = $derived(extra ? [history()[0], ...extra] : history());
  const playing = $derived(engine.battle?.playing ?? false);
  const speed = $derived(engine.battle?.speed ?? 1);

  const step = (frames: number, keys: string) => ({
    frames,
    id: { 1: 'step-forward', '-1': 'step-back' }[frames] ?? `step${frames}`,
    title: `${frames < 0 ? 'Back' : 'Forward'} ${Math.abs(frames) === 1 ? 'one frame' : `${Math.abs(frames)} frames`}`,
    keys: [keys],
    run: () => battleApi.step(frames),
  });
  const back = [step(-100, 'PageUp'), step(-10, 'Shift+ArrowLeft'), step(-1, 'ArrowLeft')];
  const forward = [step(1, 'ArrowRight'), step(10, 'Shift+ArrowRight'), step(100, 'PageDown')];

  function goToTyped({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (!input.reportValidity()) return;
    playback.seek(input.valueAsNumber);
    typedFrame = undefined;
  }

  function mark(edge: 'first' | 'last') {
    const { frame, range } = playback;
    const marked = { first: 0, last: engine.battle?.furthest ?? 0, ...range, [edge]: frame };
    playback.range = { first: Math.min(marked.first, frame), last: Math.max(marked.last, frame) };
  }

  useCommands('Playback', [
    { id: 'toggle-play', title: 'Play or pause', keys: ['Space', 'K'], run: playback.toggle },
    ...forward,
    ...back.toReversed(),
    { id: 'restart', title: 'Restart', keys: ['R'], run: playback.restart },
    { id: 'first', title: 'First frame', keys: ['Home'], run: () => playback.seek(0) },
    {
      id: 'last',
      title: 'Furthest frame',
      keys: ['End'],
      run: () => playback.seek(engine.battle?.furthest ?? 0),
    },
    { id: 'slower', title: 'Slower', keys: ['['], run: () => playback.changeSpeed(-1) },
    { id: 'faster', title: 'Faster', keys: [']'], run: () => playback.changeSpeed(1) },
    { id: 'mark-first', title: 'Start a range here', keys: ['I'], run: () => mark('first') },
    { id: 'mark-last', title: 'End a range here', keys: ['O'], run: () => mark('last') },
  ]);
</script>

{#snippet steps(commands: typeof back)}
  {#each commands as { frames, title, keys, run } (frames)}
    {#if Math.abs(frames) === 1}
      <IconButton icon={frames < 0 ? ChevronLeft : ChevronRight} label={title} keys={keys[0]} onclick={run} />
    {:else}
      <button
        class="leap numeric"
        aria-label={title}
        onclick={run}
        {@attach tooltip(`${title} (${keyCaps(keys[0]).join(' ')})`)}
      >
        {frames < 0 ? '−' : '+'}{Math.abs(frames)}
      </button>
    {/if}
  {/each}
{/snippet}

<section aria-label="Playback">
  <div class="row controls">
    <div class="buttons">
      <IconButton icon={RotateCcw} label="Restart" keys="R" onclick={playback.restart} />
      {@render steps(back)}
      <IconButton
        primary
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        keys="Space"
        onclick={playback.toggle}
      />
      {@render steps(forward)}
    </div>
    <Select
      label="Speed"
      hideLabel
      options={SPEEDS.map((value) => ({ value, label: value < 1 ? `1/${1 / value}×` : `${value}×` }))}
      value={speed}
      onchange={battleApi.setSpeed}
    />
    <label class="row muted">
      Frame
      <input
        class="input mono"
        type="number"
        required
        min="0"
        max={LIMITS.frames}
        value={typedFrame ?? playback.frame}
        onfocus={() => (typedFrame = playback.frame)}
        onblur={() => (typedFrame = undefined)}
        onchange={goToTyped}
      />
    </label>
    <div class="row end">
      {#if playback.range}
        {const text = $derived(`${formatCount(playback.range.first)} to ${formatCount(playback.range.last)}`)}
        <Button small icon={X} aria-label="Clear the range {text}" onclick={() => (playback.range = null)}>
          {text}
        </Button>
      {/if}
      {@render children?.()}
    </div>
  </div>
  <Timeline {lanes} />
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    contain: strict;
    background: var(--surface);
  }
  .controls {
    flex-wrap: wrap;
    gap: 4px 12px;
    padding: 6px 8px;
  }
  .buttons {
    display: flex;
    gap: 1px;
  }
  .leap {
    padding: 0 6px;
    border-radius: var(--radius);
    color: var(--text-muted);
    font-size: 12px;
    font-weight: 550;
  }
  .leap:hover {
    background: var(--hover);
    color: var(--text);
  }
  input {
    width: 72px;
    color: var(--text);
  }
  .end {
    flex: 1;
    justify-content: end;
  }
</style>
