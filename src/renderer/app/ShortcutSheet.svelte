<script lang="ts">
  import { commandGroups } from '../ui/commands.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Keys from '../ui/Keys.svelte';

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<Dialog title="Keyboard shortcuts" width={760} bind:open>
  <div class="groups">
    {#each commandGroups() as group (group)}
      {const keyed = $derived(group.commands.filter(({ keys }) => keys))}
      {#if keyed.length}
        <section>
          <h3 class="eyebrow">{group.title}</h3>
          <dl>
            {#each keyed as { id, title, keys = [] } (id)}
              <dt>{title}</dt>
              <dd><Keys keys={keys[0]} /></dd>
            {/each}
          </dl>
        </section>
      {/if}
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 3;
    column-gap: 28px;
  }
  section {
    padding-bottom: 18px;
    break-inside: avoid;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 6px 8px;
    margin-top: 8px;
  }
  dd {
    justify-self: end;
  }
</style>
