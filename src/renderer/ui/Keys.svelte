<script lang="ts">
  import { keyCaps } from './commands.svelte.ts';

  let { keys }: { keys: string } = $props();
</script>

<span>
  {#each keyCaps(keys) as cap (cap)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 3px;
  }
  kbd {
    min-width: 20px;
    padding: 0 5px;
    border: 1px solid var(--border-strong);
    border-radius: 5px;
    color: var(--text-muted);
    font: 11px/18px var(--font);
    text-align: center;
  }
</style>
