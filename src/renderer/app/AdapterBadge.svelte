<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import { engine } from '../connection/engine.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { tooltip } from '../ui/tooltip.ts';

  const SOFTWARE = 'No GPU was found, so the kernels run on the CPU. The results are the same, only slower.';

  const adapter = $derived(engine.catalogue?.adapter);
</script>

{#if adapter}
  <a href="#/doctor" {@attach tooltip(adapter.software ? `${SOFTWARE} ${adapter.name}` : adapter.name)}>
    <Badge tone={adapter.software ? 'warn' : 'neutral'}>
      <Cpu size={12} /><span>{adapter.software ? 'Software GPU' : adapter.name}</span>
    </Badge>
  </a>
{/if}

<style>
  a {
    display: flex;
    margin: 0 6px;
    padding: 2px 0;
    text-decoration: none;
  }
  span {
    max-width: 13vw;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
