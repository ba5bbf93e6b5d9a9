<script lang="ts" generics="View">
  import type { Snippet } from 'svelte';
  import { SIDES, verdictOf, type LabResult, type Side } from '../../../protocol/labs.ts';
  import Badge from '../../ui/Badge.svelte';
  import { formatCount } from '../../ui/format.ts';

  let { result, children }: { result: LabResult<View>; children: Snippet<[side: Side, view: View]> } =
    $props();
</script>

<div class="sides">
  {#each SIDES as side (side)}
    {const { finding, summary, view } = $derived(result[side])}
    {const name = side === 'buggy' ? 'Buggy' : 'Corrected'}
    <section aria-label="{name} result" data-tone={side === 'buggy' ? 'wrong' : 'right'}>
      <header class="row">
        <h3>{name}</h3>
        <Badge tone={finding ? 'wrong' : side === 'buggy' ? 'warn' : 'right'}>
          {#if finding}{formatCount(finding.wrong)} wrong
          {:else if side === 'buggy'}Not triggered by this input
          {:else}Equals the reference{/if}
        </Badge>
      </header>
      <div class="body">{@render children(side, view)}</div>
      <footer>
        <p>{summary}</p>
        {#if finding}<p class="verdict">{verdictOf(finding)}</p>{/if}
      </footer>
    </section>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 14px;
  }
  section {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  header {
    justify-content: space-between;
    padding: 10px 14px;
  }
  h3 {
    color: var(--tone);
    font-size: 15px;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 0 14px;
  }
  footer {
    padding: 10px 14px 12px;
    color: var(--text-muted);
    font-size: 12px;
  }
  .verdict {
    color: var(--wrong);
  }
</style>
