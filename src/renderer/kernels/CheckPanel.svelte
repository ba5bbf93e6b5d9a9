<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import type { KernelFile, Trial } from '../../protocol/kernels.ts';
  import { navigate } from '../app/route.svelte.ts';
  import { playback } from '../battle/timeline/playback.svelte.ts';
  import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
  import FindingCard from '../compare/FindingCard.svelte';
  import { engine } from '../connection/engine.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import Progress from '../ui/Progress.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { checks, kernelApi } from './checks.svelte.ts';
  import { faultsOf } from './texts.svelte.ts';
  import Verdict from './Verdict.svelte';

  let { kernel }: { kernel: KernelFile } = $props();

  const ICONS = {
    waiting: [CircleDashed, 'var(--text-muted)'],
    passed: [CircleCheck, 'var(--right)'],
    failed: [CircleX, 'var(--wrong)'],
  } as const;

  const check = $derived(checks.get(kernel.file));
  const failed = $derived(check?.trials.find(({ finding }) => finding));
  const others = $derived(Object.keys(engine.setup?.edits ?? {}).filter((file) => file !== kernel.file));
  const busy = $derived(check?.state === 'running' && !failed && check.trials.at(-1)?.state !== 'passed');

  async function compare({ scenario, finding }: Trial) {
    viewpoint.select(null);
    viewpoint.lookFrom(null);
    await playback.configure({ scenario, faults: [] }, finding!.frame);
    navigate('compare/first');
  }
</script>

<div class="scroll">
  <Panel title="Check" flat>
    {#snippet actions()}{#if busy}<Button small onclick={() => kernelApi.cancelSave()}>
          Cancel
        </Button>{/if}{/snippet}
    <Verdict {kernel} {check} {busy} />
    {#if failed}
      <FindingCard finding={failed.finding!}>
        {#if failed.scenario}
          <div>
            <Button
              small
              icon={GitCompareArrows}
              disabled={check?.state !== 'done'}
              onclick={() => compare(failed)}
            >
              Open in Compare
            </Button>
          </div>
        {/if}
      </FindingCard>
    {/if}
    {#if check?.trials.length}
      <ol aria-label="Trials">
        {#each check.trials as { title, detail, state, done } (title)}
          <li>
            <span class="row icon" role="img" aria-label={state}>
              {#if state === 'running'}<Spinner />{:else}
                {const [Icon, color] = $derived(ICONS[state])}
                <Icon size={16} {color} />
              {/if}
            </span>
            <span>{title}</span>
            <span class="muted detail">
              {#if state === 'running' && done}<Progress label={title} value={done} />{:else}{detail}{/if}
            </span>
          </li>
        {/each}
      </ol>
      {#if others.length}<p class="muted detail">
          Checked together with your edit of {others.join(', ')}.
        </p>{/if}
    {/if}
  </Panel>
  {#each faultsOf(kernel.file) as { fault } (fault.id)}
    <Panel title="The fault in this file" flat>
      <strong>{fault.title}</strong>
      <p class="muted">{fault.lesson.symptom}</p>
      <a href="#/labs/{fault.stage}/{fault.id}">Lesson: {fault.id}</a>
    </Panel>
  {/each}
</div>

<style>
  .scroll {
    overflow-y: auto;
  }
  ol {
    display: grid;
    gap: 7px;
    padding: 2px 0 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 24px 1fr;
  }
  .icon {
    grid-row: span 2;
    height: 19px;
  }
  .detail {
    min-height: 18px;
    align-content: center;
    font-size: 12px;
  }
</style>
