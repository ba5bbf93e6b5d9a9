<script lang="ts">
  import { untrack } from 'svelte';
  import type { KernelFile } from '../../protocol/kernels.ts';
  import { route } from '../app/route.svelte.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import { query } from '../connection/query.svelte.ts';
  import { session } from '../session/session.svelte.ts';
  import Split from '../ui/Split.svelte';
  import Status from '../ui/Status.svelte';
  import CheckPanel from './CheckPanel.svelte';
  import { kernelApi } from './checks.svelte.ts';
  import FileList from './FileList.svelte';
  import Preview from './Preview.svelte';
  import { faultsOf, isUnsaved, running } from './texts.svelte.ts';
  import Workbench from './Workbench.svelte';

  const listing = query(() => engine.setup && kernelApi.kernelFiles());
  const loaded = $derived(Boolean(listing.value && engine.catalogue && session.drafts));

  /** The file that someone who asks only for a stage most likely wants. */
  function likeliest(stage: string, all: KernelFile[]): KernelFile {
    const own = all.filter(({ file }) => file.startsWith(`${stage}/`));
    const files = own.length ? own : all;
    const interest = (kernel: KernelFile) =>
      4 * Number(isUnsaved(kernel)) +
      2 * Number(running(kernel).tone !== 'right') +
      Math.min(1, faultsOf(kernel.file).length);
    return files.toSorted((a, b) => interest(b) - interest(a))[0];
  }

  // Chosen once for each address, so that saving or reverting never changes the file.
  const file = $derived.by(() => {
    const { path } = route;
    if (!loaded) return undefined;
    return untrack(
      () => (listing.value!.find(({ file }) => file === path) ?? likeliest(path, listing.value!)).file,
    );
  });
  const kernel = $derived(listing.value?.find((kernel) => kernel.file === file) ?? listing.value?.[0]);
</script>

{#if listing.error}
  <Status
    kind="error"
    title="The kernels could not be listed"
    detail={listing.error.message}
    retry={listing.retry}
  />
{:else if loaded && kernel}
  <Split label="the kernel files" side="left" size={innerWidth < 1200 ? 190 : 220} min={160}>
    <Split label="the check" side="right" size={innerWidth < 1200 ? 290 : 350} min={270}>
      {#key kernel.file}<Workbench {kernel} />{/key}
      {#snippet pane()}
        <div class="side">
          <CheckPanel {kernel} />
          <Preview />
        </div>
      {/snippet}
    </Split>
    {#snippet pane()}<FileList files={listing.value!} current={kernel.file} />{/snippet}
  </Split>
{:else}
  <Status kind="loading" title="Opening Kernels" />
{/if}

<style>
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) clamp(130px, 26vh, 260px) / minmax(0, 1fr);
    background: var(--surface);
  }
</style>
