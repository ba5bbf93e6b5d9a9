<script lang="ts">
  import { playback } from '../battle/timeline/playback.svelte.ts';
  import { battleApi, engine } from '../connection/engine.svelte.ts';
  import type { Query } from '../connection/query.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/format.ts';
  import Progress from '../ui/Progress.svelte';
  import Status from '../ui/Status.svelte';

  let { joining }: { joining: Query<void> } = $props();

  const replay = $derived(engine.battle?.replay);
</script>

{#snippet fromStart()}<Button onclick={() => playback.seek(0)}>Start from frame 0</Button>{/snippet}

{#if replay || joining.loading || engine.battle?.comparing}
  <Status
    kind="loading"
    title="Running both battles{replay ? ` to frame ${formatCount(replay.target)}` : ''}"
  >
    {#if replay?.target}
      <div class="bar"><Progress label="Replay" value={replay.done} /></div>
      <div class="row">
        {@render fromStart()}<Button onclick={() => battleApi.cancelReplay()}>Cancel</Button>
      </div>
    {/if}
  </Status>
{:else if joining.error}
  <Status
    kind="error"
    title="The battles cannot be compared"
    detail={joining.error.message}
    retry={joining.retry}
  />
{:else}
  <Status kind="empty" title="The corrected battle has not caught up">
    <div class="row">
      <Button variant="primary" onclick={joining.retry}>Run it to this frame</Button>{@render fromStart()}
    </div>
  </Status>
{/if}

<style>
  .bar {
    width: 240px;
  }
</style>
