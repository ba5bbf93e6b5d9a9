<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { dropTargets, openDropped } from '../ui/files.svelte.ts';

  // Entering a child fires before leaving its parent, so only a count tells when the drag has left the window.
  let depth = $state(0);

  const withFiles = (handle: (files: FileList) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    handle(event.dataTransfer.files);
  };
</script>

<svelte:window
  ondragenter={withFiles(() => depth++)}
  ondragleave={withFiles(() => depth--)}
  ondragover={withFiles(() => {})}
  ondrop={withFiles(([file]) => {
    depth = 0;
    if (file) openDropped(file);
  })}
/>

{#if depth > 0}
  <div class="veil">
    <div class="floating">
      <FileDown size={32} color="var(--accent)" />
      {#each dropTargets() as target (target)}<p>Drop {target.label}</p>{/each}
    </div>
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    z-index: 40;
    inset: 0;
    display: grid;
    place-content: center;
    outline: 2px dashed var(--accent);
    outline-offset: -12px;
    background: var(--veil);
    pointer-events: none;
  }
  .floating {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 28px 40px;
    font-size: 15px;
  }
</style>
