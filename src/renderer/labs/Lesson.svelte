<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import Swords from '@lucide/svelte/icons/swords';
  import type { FaultInfo } from '../../protocol/catalogue.ts';
  import { navigate } from '../app/route.svelte.ts';
  import { battleApi } from '../connection/engine.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';

  let { fault, onexplain }: { fault: FaultInfo; onexplain(): void } = $props();

  const CERTAINTY = {
    established: ['Established', 'right'],
    inferred: ['Inferred', 'info'],
    model: ['A model', 'warn'],
    hypothesis: ['A hypothesis', 'warn'],
  } as const;

  const { lesson } = $derived(fault);
  const [certainty, tone] = $derived(CERTAINTY[lesson.certainty]);

  async function showInBattle() {
    const setup = { scenario: fault.trigger.scenario, faults: [fault.id] };
    navigate('battle');
    await battleApi.configure({ setup, frame: 0 });
    await battleApi.play();
  }
</script>

<aside aria-label="Lesson">
  <section data-tone="wrong">
    <h3>Symptom</h3>
    <p>{lesson.symptom}</p>
  </section>
  <section data-tone="warn">
    <h3>Cause</h3>
    <p>{lesson.cause}</p>
  </section>
  <section data-tone="neutral">
    <h3 class="row">How sure <Badge {tone}>{certainty}</Badge></h3>
    <p>{lesson.evidence}</p>
  </section>
  <section data-tone="right">
    <h3>Fix</h3>
    <p>{lesson.fix}</p>
  </section>
  <section data-tone="info">
    <h3>Spot it in your own code</h3>
    <p>{lesson.howToSpot}</p>
  </section>
  <footer class="row">
    <Button variant="primary" icon={ArrowDown} onclick={onexplain}>Show the code and passes</Button>
    <Button icon={Swords} onclick={showInBattle}>See it in the battle</Button>
    <a href="#/kernels/{fault.diffs[0].file}">Edit the kernel</a>
  </footer>
</aside>

<style>
  aside {
    align-self: start;
    padding-top: 4px;
  }
  /* Only where it fits whole: a sticky box hides whatever overflows the window. */
  @media (min-width: 1400px) and (min-height: 860px) {
    aside {
      position: sticky;
      top: 0;
    }
  }
  section {
    position: relative;
    margin-left: 5px;
    padding: 0 0 16px 18px;
    border-left: 1px solid var(--border-strong);
  }
  section:last-of-type {
    border-color: transparent;
  }
  section::before {
    position: absolute;
    top: 0;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--tone);
    box-shadow: 0 0 0 4px var(--background);
    content: '';
  }
  h3 {
    height: 20px;
    margin-bottom: -3px;
    font-size: 13px;
    translate: 0 -5px;
  }
  p {
    color: var(--text-muted);
    line-height: 1.5;
  }
  section:first-child p {
    color: var(--text);
  }
  footer {
    flex-wrap: wrap;
    gap: 8px 14px;
    padding-left: 24px;
  }
</style>
