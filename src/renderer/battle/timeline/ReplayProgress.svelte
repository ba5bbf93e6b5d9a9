<script lang="ts">
  import { battleApi, engine } from '../../connection/engine.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { formatCount } from '../../ui/format.ts';
  import Progress from '../../ui/Progress.svelte';

  /** Most replays end sooner than this, and a bar would only flicker. */
  const QUIET_MILLISECONDS = 250;

  const replay = $derived(engine.battle?.replay);
  const replaying = $derived(Boolean(replay));
  let long = $state(false);

  $effect(() => {
    long = false;
    if (!replaying) return;
    const timer = setTimeout(() => (long = true), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

{#if replay && long}
  <div class="overlay row numeric">
    Replaying to frame {formatCount(replay.target)}
    <Progress label="Replay" value={replay.done} />
    <Button small onclick={() => battleApi.cancelReplay()}>Cancel</Button>
  </div>
{/if}

<style>
  div {
    bottom: 54px;
    left: 50%;
    gap: 12px;
    padding: 8px 8px 8px 14px;
    white-space: nowrap;
    translate: -50%;
  }
</style>
