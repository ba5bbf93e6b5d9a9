<script lang="ts">
  import { battleApi } from '../connection/engine.svelte.ts';
  import { handleKey, runCommand } from '../ui/commands.svelte.ts';
  import Status from '../ui/Status.svelte';
  import ConnectionBanner from './ConnectionBanner.svelte';
  import DropOverlay from './DropOverlay.svelte';
  import { route } from './route.svelte.ts';
  import { SCREENS } from './screens.ts';
  import Toasts from './Toasts.svelte';
  import TopBar from './TopBar.svelte';

  const screen = $derived(SCREENS.find(({ id }) => id === route.screen) ?? SCREENS[0]);

  $effect(() => {
    if (screen.pausesBattle) battleApi.pause();
  });
  $effect(() => window.desktop?.onCommand(runCommand));
</script>

<svelte:head><title>{screen.title} · Misfire</title></svelte:head>
<svelte:window onkeydown={handleKey} />

<TopBar current={screen.id} />
<main>
  <h1 class="visually-hidden">{screen.title}</h1>
  <ConnectionBanner />
  {#key screen}
    <svelte:boundary>
      {#await screen.load()}
        <Status kind="loading" title="Opening {screen.title}" />
      {:then { default: Content }}
        <Content />
      {:catch error}
        {@render failure(error, () => location.reload())}
      {/await}
      {#snippet failed(error, reset)}{@render failure(error, reset)}{/snippet}
    </svelte:boundary>
  {/key}
</main>
<Toasts />
<DropOverlay />

{#snippet failure(error: unknown, retry: () => void)}
  <Status kind="error" title="{screen.title} could not be shown" detail={String(error)} {retry} />
{/snippet}

<style>
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }
</style>
