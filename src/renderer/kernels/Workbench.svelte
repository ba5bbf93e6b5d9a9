<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { KernelFile } from '../../protocol/kernels.ts';
  import { LIMITS } from '../../protocol/limits.ts';
  import { query } from '../connection/query.svelte.ts';
  import { session, sessionApi } from '../session/session.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { keyCaps, useCommands } from '../ui/commands.svelte.ts';
  import Switch from '../ui/Switch.svelte';
  import { toast } from '../ui/toasts.svelte.ts';
  import { tooltip } from '../ui/tooltip.ts';
  import { checks, kernelApi, revert, save } from './checks.svelte.ts';
  import Editor from './Editor.svelte';
  import { faultsOf, isUnsaved, running, setText, textOf } from './texts.svelte.ts';

  let { kernel }: { kernel: KernelFile } = $props();

  const TYPING_REST_MILLISECONDS = 450;
  const DIFF_KEY = 'kernel diff';

  let editor: Editor;
  const file = $derived(kernel.file);
  const text = $derived(textOf(kernel));
  const active = $derived(running(kernel));
  const faults = $derived(faultsOf(file));

  let diff = $derived(session.settings?.layout[DIFF_KEY] !== 'false');
  const showDiff = (on: boolean) =>
    sessionApi.updateSettings({ layout: { [DIFF_KEY]: String((diff = on)) } });

  let rested = $state<string>();
  $effect(() => {
    const latest = text;
    const timer = setTimeout(() => (rested = latest), TYPING_REST_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  const compiled = query(() => {
    const text = rested;
    return text === undefined
      ? undefined
      : kernelApi.compileKernel({ file, text }).then((problems) => ({ text, problems }));
  });
  /** Undefined until this very text has been compiled. A save also finds what only running it can. */
  const problems = $derived(
    [checks.get(file), compiled.value].find(
      (known) => known?.text === text && (known.problems.length || known === compiled.value),
    )?.problems,
  );

  function warnOfLoss() {
    const stock = [kernel.corrected, ...faults.map(({ buggy }) => buggy)];
    if (!stock.includes(text))
      toast(`Your text was replaced. ${keyCaps('Mod+Z').join('+')} in the editor brings it back.`);
    editor.focus();
  }

  function startFrom(buggy: string) {
    warnOfLoss();
    return Promise.all([setText(kernel, buggy), save(kernel)]);
  }

  useCommands('Kernels', [
    { id: 'save-kernel', title: 'Save and check', keys: ['Mod+S', 'Mod+Enter'], run: () => save(kernel) },
  ]);
</script>

<section aria-label="Editor">
  <header class="row">
    <div class="row title">
      <h2 class="mono">{file}</h2>
      <Badge tone={active.tone}>{active.label}</Badge>
      {#if isUnsaved(kernel)}<Badge tone="info">Unsaved</Badge>{/if}
    </div>
    <div class="row">
      {#each faults as { fault, buggy } (fault.id)}
        <Button
          icon={Bug}
          onclick={() => startFrom(buggy)}
          {@attach tooltip(`Run the file of ${fault.id}, to fix it yourself`)}
        >
          Start from buggy
        </Button>
      {/each}
      <Button
        icon={Undo}
        disabled={active.tone === 'right' && !isUnsaved(kernel)}
        onclick={() => (warnOfLoss(), revert(kernel))}
        {@attach tooltip('Go back to the corrected file')}
      >
        Revert
      </Button>
      <Button
        variant="primary"
        icon={Play}
        onclick={() => save(kernel)}
        {@attach tooltip(keyCaps('Mod+S').join(' '))}
      >
        Save and check
      </Button>
    </div>
  </header>
  <Editor
    bind:this={editor}
    {file}
    {text}
    maxLength={LIMITS.wgslBytes}
    original={diff ? kernel.corrected : undefined}
    problems={problems?.filter((problem) => problem.file === file)}
    onchange={(changed) => setText(kernel, changed)}
  />
  <footer>
    {#if problems?.length}
      <ul class="mono" aria-label="Compile errors">
        {#each problems as problem, index (index)}
          <li>
            {#if problem.file === file}
              <button type="button" onclick={() => editor.goTo(problem)}>
                Line {problem.line}:{problem.column}
              </button>
            {:else}
              <a href="#/kernels/{problem.file}">{problem.file}:{problem.line}</a>
            {/if}
            {problem.message}
          </li>
        {/each}
      </ul>
    {/if}
    <div class="row status">
      <span role="status" data-tone={problems ? (problems.length ? 'wrong' : 'right') : 'neutral'}>
        {problems
          ? problems.length
            ? 'Does not compile'
            : 'Compiles'
          : (compiled.error?.message ?? 'Compiling…')}
      </span>
      {#if diff && text !== kernel.corrected}
        <span class="key" data-tone="right">corrected</span>
        <span class="key" data-tone="warn">yours</span>
      {/if}
      <Switch label="Diff from corrected" checked={diff} onchange={showDiff} />
    </div>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: var(--surface);
  }
  header {
    flex-wrap: wrap;
    justify-content: space-between;
    padding: 8px 12px 8px 16px;
    border-bottom: 1px solid var(--border);
  }
  h2 {
    font-size: 13px;
  }
  footer {
    border-top: 1px solid var(--border);
  }
  ul {
    max-height: 120px;
    padding: 8px 16px;
    overflow-y: auto;
    background: var(--wrong-soft);
    list-style: none;
    white-space: pre-wrap;
  }
  li :is(a, button) {
    color: var(--wrong);
    font-weight: 600;
    text-decoration: underline;
  }
  .status {
    gap: 14px;
    height: 34px;
    padding: 0 12px 0 16px;
    font-size: 12px;
  }
  [role='status'] {
    flex: 1;
    color: var(--tone);
  }
  .key {
    padding: 0 7px;
    background: var(--tone-soft);
    box-shadow: inset 2px 0 var(--tone);
  }
</style>
