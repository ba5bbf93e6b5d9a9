<script lang="ts">
  import { navigate } from '../app/route.svelte.ts';
  import { playback } from '../battle/timeline/playback.svelte.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { tour } from './tour.svelte.ts';

  const FAULT = 'stale-rng';

  const STEPS = [
    {
      title: 'Watch',
      text: 'GPU kernels move every ship and shot here, the same to the bit on any machine. Scroll to zoom, click a ship to follow it, and drag the timeline to go back.',
      action: 'Next',
      run: () => (tour.step = 1),
    },
    {
      title: 'Flip a switch',
      text: 'Each switch in the pipeline swaps in a kernel from a real bug report. The battle goes wrong, and nothing reports an error.',
      action: 'Flip the first',
      run: () => playback.seek(0).then(() => playback.configure({ faults: [FAULT] })),
      points: '[data-tour=pipeline]',
    },
    {
      title: 'Find the first difference',
      text: 'Compare runs the corrected and the buggy kernels in lockstep, and names the first frame, stage and element that differ.',
      action: 'Open Compare',
      run: () => [tour.end(), navigate('compare')],
      points: 'nav [href="#/compare"]',
    },
  ];

  const step = $derived(STEPS[tour.step]);

  $effect(() => {
    if (tour.step === 1 && engine.setup?.faults.length) tour.step = 2;
  });

  $effect(() => {
    const target = tour.showing && step.points ? document.querySelector(step.points) : null;
    target?.classList.add('toured');
    return () => target?.classList.remove('toured');
  });
</script>

{#if tour.showing}
  <section class="overlay" aria-label="Tour">
    <div aria-live="polite">
      <p class="eyebrow">Tour · {tour.step + 1} of {STEPS.length}</p>
      <h2>{step.title}</h2>
      <p class="muted">{step.text}</p>
    </div>
    <div class="row">
      <Button variant="ghost" onclick={() => tour.end()}>Skip the tour</Button>
      <Button variant="primary" onclick={step.run}>{step.action}</Button>
    </div>
  </section>
{/if}

<style>
  section {
    bottom: 54px;
    left: 10px;
    width: 300px;
    padding: 14px 16px;
    border-color: var(--accent);
    background: var(--surface);
  }
  h2 {
    margin: 2px 0 4px;
    font-size: 16px;
  }
  .row {
    justify-content: end;
    margin-top: 12px;
  }
  :global(.toured) {
    outline: 2px solid var(--accent);
    outline-offset: 4px;
  }
</style>
