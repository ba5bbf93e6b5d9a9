<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from '../ui/Button.svelte';
  import { useCommands } from '../ui/commands.svelte.ts';
  import { formatCount } from '../ui/format.ts';
  import Progress from '../ui/Progress.svelte';
  import Split from '../ui/Split.svelte';
  import Status from '../ui/Status.svelte';
  import Buffers from './Buffers.svelte';
  import { checkApi, openCase } from './case.svelte.ts';
  import NoCase from './NoCase.svelte';
  import Verdict from './Verdict.svelte';

  const state = $derived(openCase.state);
  const outcome = $derived(state?.outcome);

  useCommands('Check', [
    { id: 'check-again', title: 'Check again', keys: ['R'], run: () => checkApi.checkAgain() },
  ]);
</script>

{#if state === undefined}
  <Status kind="loading" title="Connecting" />
{:else if state === null}
  <NoCase />
{:else}
  <div class="screen">
    <header class="row">
      <h2 class="mono">{state.name}</h2>
      <span class="muted watching">
        {#if state.progress}
          Checking size <span class="numeric">{formatCount(state.progress.size)}</span>
        {:else}
          Checked again whenever you save it{state.kernel ? ` or ${state.kernel}` : ''}
        {/if}
      </span>
      {#if state.progress}<div class="progress">
          <Progress label="Checking" value={state.progress.done} />
        </div>{/if}
      <Button icon={RotateCw} onclick={() => checkApi.checkAgain()}>Check again</Button>
      {#if window.desktop}<Button icon={FolderOpen} onclick={() => window.desktop!.openFile()}>
          Open…
        </Button>{/if}
    </header>
    {#if !outcome}
      <Status kind="loading" title="Trying the sizes where kernels break" />
    {:else if 'error' in outcome}
      <Status kind="error" title="The case cannot be run">
        <pre>{outcome.error}</pre>
      </Status>
    {:else}
      <Split label="Verdict" side="left" size={360} min={260}>
        {#snippet pane()}<Verdict result={outcome.result} tried={outcome.tried} />{/snippet}
        {#key outcome.run}<Buffers checked={outcome} />{/key}
      </Split>
    {/if}
  </div>
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    gap: 12px;
    padding: 9px 16px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  h2 {
    font-size: 14px;
  }

  .watching {
    flex: 1;
  }

  .progress {
    width: 160px;
  }

  pre {
    max-width: min(90ch, 90vw);
    padding: 14px 18px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    text-align: left;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
