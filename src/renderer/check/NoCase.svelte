<script lang="ts">
  import FileCheck from '@lucide/svelte/icons/file-check';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import example from '../../../examples/capped-launch/right.mjs?raw';
  import Button from '../ui/Button.svelte';

  const STEPS = [
    ['Tries the sizes that break kernels', 'Around workgroups, powers of two, primes and the launch limit.'],
    ['Sets traps', 'Poisoned outputs, a guard past each end, and threads in another order.'],
    ['Shrinks and explains', 'The smallest failing size, its first wrong value, and a hint.'],
  ];
  const command = window.desktop ? 'misfire' : 'misfire serve';
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="screen" aria-label="No case is open" tabindex="0">
  <div class="content">
    <h2 class="row"><FileCheck size={26} color="var(--accent)" /> Check your own kernel</h2>
    <p class="muted lead">
      A case is a small module beside your WGSL that says what goes in and what should come out. Open one, and
      it is checked again each time you save.
    </p>
    <ol>
      {#each STEPS as [title, detail] (title)}
        <li><strong>{title}</strong><span class="muted">{detail}</span></li>
      {/each}
    </ol>
    <pre>{example}</pre>
    <div class="row">
      {#if window.desktop}
        <Button variant="primary" icon={FolderOpen} onclick={() => window.desktop!.openFile()}>
          Open a case…
        </Button>
      {/if}
      <p>
        {window.desktop ? 'Or start' : 'Start'} Misfire with its path, such as
        <code>{command} examples/capped-launch/wrong.mjs</code>
      </p>
    </div>
    <p class="muted">
      A case is code, so this page cannot take one by drag and drop. The guide is <code>
        docs/checking.md
      </code>.
    </p>
  </div>
</section>

<style>
  .screen {
    display: grid;
    place-items: safe center;
    padding: 24px;
    overflow: auto;
    outline-offset: -2px;
  }

  .content {
    display: grid;
    gap: 16px;
    max-width: 800px;
  }

  h2 {
    gap: 12px;
    font-size: 24px;
  }

  .lead {
    font-size: 14px;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 12px;
    padding: 0;
  }

  li,
  pre {
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 14px 16px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  pre {
    line-height: 1.7;
    white-space: pre-wrap;
  }

  .row code {
    padding: 3px 7px;
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
</style>
