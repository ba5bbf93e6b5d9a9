<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Without a frame of its own, for stacking in a side bar. */
    flat?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, flat = false, actions, children }: Props = $props();
</script>

<section class={{ flat }} aria-label={title}>
  <header class="row">
    <h2 class="eyebrow">{title}</h2>
    {@render actions?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 10px 14px 14px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .flat {
    border-width: 0 0 1px;
    border-radius: 0;
  }
  header {
    min-height: 24px;
  }
  h2 {
    flex: 1;
  }
</style>
