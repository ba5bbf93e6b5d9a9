<script lang="ts">
  import type { Catalogue } from '../../protocol/catalogue.ts';
  import type { Setup } from '../../protocol/setup.ts';
  import FaultSwitch from '../battle/panels/FaultSwitch.svelte';
  import Badge from '../ui/Badge.svelte';
  import Panel from '../ui/Panel.svelte';

  let { catalogue, setup }: { catalogue: Catalogue; setup: Setup } = $props();
</script>

<Panel title="Chosen kernels" flat>
  {#each Object.keys(setup.edits) as file (file)}
    <p class="row"><Badge tone="warn">Edited</Badge><a class="mono" href="#/kernels/{file}">{file}</a></p>
  {/each}
  <div>
    {#each catalogue.faults as fault (fault.id)}<FaultSwitch {fault} faults={setup.faults} />{/each}
  </div>
</Panel>
