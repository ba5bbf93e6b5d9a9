<script lang="ts">
  import { connection } from '../connection/connection.svelte.ts';
  import Spinner from '../ui/Spinner.svelte';

  const PATIENCE_MILLISECONDS = 15_000;
  let overdue = $state(false);

  $effect(() => {
    overdue = false;
    if (connection.status !== 'lost') return;
    const timer = setTimeout(() => (overdue = true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

{#if connection.status === 'lost'}
  <p class="floating" role="alert">
    <Spinner />
    <strong>The engine stopped.</strong>
    {overdue ? 'It has not come back. Start Misfire again to carry on from here.' : 'Reconnecting…'}
  </p>
{/if}

<style>
  p {
    position: absolute;
    z-index: 20;
    top: 12px;
    left: 50%;
    display: flex;
    align-items: center;
    gap: 8px;
    width: max-content;
    padding: 9px 16px;
    border-color: var(--warn);
    translate: -50%;
  }
</style>
