<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { LabStep } from '../../../protocol/labs.ts';
  import { useCommands } from '../../ui/commands.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import StepBuffers from './StepBuffers.svelte';

  let { steps }: { steps: LabStep[] } = $props();

  const STEP_MILLISECONDS = 1400;

  const differs = ({ buffers }: LabStep) => buffers.some(({ written, differing }) => written && differing);
  const firstDiffering = $derived(steps.findIndex(differs));
  let current = $derived(Math.max(0, firstDiffering));
  let playing = $state(false);

  function go(to: number) {
    playing = false;
    current = Math.max(0, Math.min(steps.length - 1, to));
  }

  function toggle() {
    playing = !playing;
    if (playing) current = 0;
  }

  $effect(() => {
    if (!playing) return;
    const next = current + 1;
    const timer = setTimeout(
      () => (next < steps.length ? (current = next) : (playing = false)),
      STEP_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  });

  useCommands('Lab passes', [
    { id: 'play-passes', title: 'Play the passes, or stop', keys: ['P'], run: toggle },
    { id: 'previous-pass', title: 'Previous pass', keys: ['ArrowLeft'], run: () => go(current - 1) },
    { id: 'next-pass', title: 'Next pass', keys: ['ArrowRight'], run: () => go(current + 1) },
  ]);
</script>

<Panel title="Pass by pass">
  {#snippet actions()}
    <IconButton icon={StepBack} label="Previous pass" keys="ArrowLeft" onclick={() => go(current - 1)} />
    <IconButton
      primary
      icon={playing ? Pause : Play}
      label={playing ? 'Stop' : 'Play the passes'}
      keys="P"
      onclick={toggle}
    />
    <IconButton icon={StepForward} label="Next pass" keys="ArrowRight" onclick={() => go(current + 1)} />
  {/snippet}

  <ol aria-label="Passes">
    {#each steps as step, index (index)}
      <li>
        <button
          aria-current={index === current ? 'step' : undefined}
          class={{ differs: differs(step) }}
          onclick={() => go(index)}
        >
          <span class="numeric">{index + 1}</span>
          {step.label}
          {#if differs(step)}<b aria-label="differs">≠</b>{/if}
        </button>
      </li>
    {/each}
  </ol>

  {#if steps[current]}
    {const { entry, comment } = $derived(steps[current])}
    <p aria-live="polite">
      <code>fn {entry}</code>
      <span class="muted">{comment}</span>
      {#if current === firstDiffering}<strong>The two runs part here.</strong>{/if}
    </p>
    {#key current}<StepBuffers step={current} buffers={steps[current].buffers} />{/key}
  {/if}
</Panel>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  button {
    padding: 3px 10px;
    border: 1px solid var(--border-strong);
    border-radius: 99px;
    font-size: 12px;
    transition: background 0.2s;
  }
  button:hover {
    background: var(--hover);
  }
  button span {
    margin-right: 2px;
    color: var(--text-muted);
  }
  button[aria-current] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .differs[aria-current] {
    border-color: var(--wrong);
    background: var(--wrong-soft);
  }
  b,
  strong {
    color: var(--wrong);
  }
  code {
    margin-right: 6px;
  }
</style>
