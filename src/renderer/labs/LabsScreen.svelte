<script lang="ts">
  import { route } from '../app/route.svelte.ts';
  import { engine } from '../connection/engine.svelte.ts';
  import Status from '../ui/Status.svelte';
  import LabPage from './LabPage.svelte';
  import { LABS } from './labs.ts';

  // A lab, a fault or both: labs/grid, labs/short-key and labs/grid/short-key.
  const parts = $derived(route.path.split('/'));
  const named = $derived(engine.catalogue?.faults.find(({ id }) => parts.includes(id)));
  const lab = $derived(LABS.find(({ id }) => id === (named?.stage ?? parts[0])) ?? LABS[0]);
  const rank = (id: string) => lab.faults?.indexOf(id) ?? 0;
  const faults = $derived(
    engine.catalogue?.faults.filter(({ stage }) => stage === lab.id).sort((a, b) => rank(a.id) - rank(b.id)),
  );
</script>

<div class="labs">
  <nav aria-label="Labs">
    {#each LABS as { id, title, tagline, icon: Icon } (id)}
      <a href="#/labs/{id}" aria-current={id === lab.id ? 'page' : undefined}>
        <span class="icon"><Icon size={17} /></span>
        <span><strong>{title}</strong><small>{tagline}</small></span>
      </a>
    {/each}
  </nav>
  {#if faults}
    {#key lab}
      <LabPage {lab} {faults} fault={named ?? faults[0]} />
    {/key}
  {:else}
    <Status kind="loading" title="Opening the labs" />
  {/if}
</div>

<style>
  .labs {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  nav {
    display: flex;
    padding: 0 12px;
    overflow-x: auto;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  a {
    display: flex;
    flex: 0 1 220px;
    align-items: center;
    gap: 10px;
    padding: 8px 12px;
    outline-offset: -2px;
    color: var(--text-muted);
    line-height: 1.25;
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover {
    background: var(--hover);
  }
  a[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .icon {
    display: grid;
    padding: 7px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  [aria-current] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  strong {
    display: block;
    color: var(--text);
  }
  small {
    font-size: 12px;
  }
</style>
