<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import type { KernelFile } from '../../protocol/kernels.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import { faultsOf, isUnsaved, running } from './texts.svelte.ts';

  let { files, current }: { files: KernelFile[]; current: string } = $props();

  const SHARED = 'shared';

  const stages = $derived(engine.catalogue?.stages ?? []);
  const groupOf = ({ file }: KernelFile) => stages.find((stage) => file.startsWith(`${stage}/`)) ?? SHARED;
  const hasFault = ({ file }: KernelFile) => faultsOf(file).length > 0;
  const sorted = $derived(
    files.toSorted((a, b) => Number(hasFault(b)) - Number(hasFault(a)) || a.file.localeCompare(b.file)),
  );
</script>

<nav aria-label="Kernel files">
  {#each [...stages, SHARED] as group (group)}
    <h2 class="eyebrow">{group}</h2>
    <ul>
      {#each sorted.filter((kernel) => groupOf(kernel) === group) as kernel (kernel.file)}
        {const { label, tone } = $derived(running(kernel))}
        <li>
          <a
            class="row"
            href="#/kernels/{kernel.file}"
            aria-current={kernel.file === current ? 'page' : undefined}
            {@attach (link) => void (kernel.file === current && link.scrollIntoView({ block: 'nearest' }))}
          >
            <span class="mono name">{kernel.file.slice(kernel.file.indexOf('/') + 1, -'.wgsl'.length)}</span>
            {#if isUnsaved(kernel)}<i role="img" aria-label="unsaved" title="Unsaved"></i>{/if}
            {#if tone !== 'right'}
              <span class="state" data-tone={tone}>{label}</span>
            {:else if hasFault(kernel)}
              <span class="row" role="img" aria-label="has a fault" title="A fault replaces this file">
                <Bug size={13} />
              </span>
            {/if}
          </a>
        </li>
      {/each}
    </ul>
  {/each}
</nav>

<style>
  nav {
    padding: 2px 8px 12px;
    overflow-y: auto;
    background: var(--surface);
  }
  h2 {
    padding: 12px 8px 3px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  a {
    gap: 6px;
    height: 24px;
    padding: 0 8px;
    border-radius: 5px;
    color: var(--text-muted);
    text-decoration: none;
    scroll-margin: 48px;
  }
  a:hover {
    background: var(--hover);
  }
  a[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .name {
    flex: 1;
    overflow: hidden;
    color: var(--text);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .state {
    color: var(--tone);
    font-size: 11px;
    font-weight: 550;
  }
  i {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
