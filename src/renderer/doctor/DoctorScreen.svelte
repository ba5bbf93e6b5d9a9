<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { doctorCalls } from '../../protocol/doctor.ts';
  import { api } from '../connection/connection.svelte.ts';
  import { query } from '../connection/query.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/format.ts';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Status from '../ui/Status.svelte';
  import { toast } from '../ui/toasts.svelte.ts';

  const answer = query(() => api(doctorCalls).doctor());

  async function copy(report: string) {
    await navigator.clipboard.writeText(report);
    toast('The report is copied. It holds no paths or user names.', 'right');
  }
</script>

{#if answer.loading}
  <Status kind="loading" title="Testing every kernel on this GPU" detail="This takes a few seconds." />
{:else if answer.error || !answer.value}
  <Status
    kind="error"
    title="The GPU could not be tested"
    detail={answer.error?.message}
    retry={answer.retry}
  />
{:else}
  {const { ok, adapter, system, kernels, quirks, limits, features, report } = $derived(answer.value)}
  <div class="screen">
    <div class="content">
      <header class="row">
        <div>
          <p class="eyebrow">GPU doctor</p>
          <h2 class="row">
            {adapter.name}
            {#if adapter.software}<Badge tone="warn">Software</Badge>{/if}
          </h2>
          <p class="muted">
            {adapter.driver} · Misfire {system.misfire} · Node {system.node} · {system.platform}
          </p>
        </div>
        <Button icon={RotateCw} onclick={answer.retry}>Test again</Button>
        <Button variant="primary" icon={Copy} onclick={() => copy(report)}>Copy report</Button>
      </header>
      <Notice tone={ok ? 'right' : 'wrong'}>
        {ok
          ? 'Every corrected kernel matches its reference to the bit on this GPU.'
          : 'A corrected kernel is wrong on this GPU. Please copy the report into a bug.'}
      </Notice>

      <div class="panels">
        <Panel title="Kernels">
          <dl>
            {#each kernels as kernel (kernel.name)}
              <div class="row">
                <dt>{kernel.name}</dt>
                <dd class="muted wide">{kernel.input}{kernel.problem ? `: ${kernel.problem}` : ''}</dd>
                <dd><Badge tone={kernel.ok ? 'right' : 'wrong'}>{kernel.ok ? 'Right' : 'Wrong'}</Badge></dd>
              </div>
            {/each}
          </dl>
          <h3 class="eyebrow">Limits</h3>
          <dl>
            {#each Object.entries(limits) as [name, value] (name)}
              <div class="row tight mono">
                <dt class="muted wide">{name}</dt>
                <dd>{formatCount(value)}</dd>
              </div>
            {/each}
          </dl>
        </Panel>
        <Panel title="Quirks, as measured">
          <dl>
            {#each quirks as { name, measured, advice } (name)}
              <div>
                <dt>{name}</dt>
                <dd class="mono measured">{measured}</dd>
                <dd class="muted">{advice}</dd>
              </div>
            {/each}
          </dl>
          <h3 class="eyebrow">Features</h3>
          <ul class="features mono muted">
            {#each features as feature (feature)}<li>{feature}</li>{/each}
          </ul>
        </Panel>
      </div>
    </div>
  </div>
{/if}

<style>
  .screen {
    padding: 24px;
    overflow: auto;
  }

  .content {
    display: grid;
    gap: 16px;
    max-width: 1100px;
    margin: auto;
  }

  header div,
  .wide {
    flex: 1;
  }

  h2 {
    font-size: 22px;
  }

  h3 {
    margin-top: 14px;
  }

  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    gap: 16px;
  }

  dl > div {
    padding: 7px 0;
    border-top: 1px solid var(--border);
  }

  dl > .tight {
    padding: 3px 0;
  }

  dt:not(.muted) {
    min-width: 80px;
    font-weight: 600;
  }

  .features {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .features li {
    padding: 1px 7px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .measured {
    margin: 2px 0;
    color: var(--accent);
  }
</style>
