<script lang="ts">
  import guide from '../../../docs/checking.md?raw';
  import type { Hint } from '../../protocol/case.ts';

  let { id }: { id: Hint['id'] } = $props();

  // The guide has one paragraph for each hint that has no lab, under the hint's id.
  const paragraph = $derived(guide.split(`### ${id}\n\n`)[1].split('\n\n')[0]);
</script>

<details>
  <summary>Lesson: why, and how to fix it</summary>
  <p class="muted">
    {#each paragraph.split('`') as text, index (index)}{#if index % 2}<code>
          {text}
        </code>{:else}{text}{/if}{/each}
  </p>
</details>

<style>
  summary {
    color: var(--accent);
    cursor: pointer;
  }

  p {
    margin-top: 6px;
  }
</style>
