<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { playback } from '../battle/timeline/playback.svelte.ts';
  import ReplayProgress from '../battle/timeline/ReplayProgress.svelte';
  import BattleView from '../battle/view/BattleView.svelte';
  import { pictures } from '../battle/view/pictures.svelte.ts';
  import { battleApi, engine } from '../connection/engine.svelte.ts';
  import { formatCount } from '../ui/format.ts';
  import IconButton from '../ui/IconButton.svelte';

  const stream = pictures(battleApi.look, 'picture');
  const playing = $derived(engine.battle?.playing);
</script>

<BattleView
  label="The battle, with the kernels as saved"
  layer={stream.latest?.layer}
  ship={stream.latest?.selected}
>
  <div class="overlay row controls">
    <IconButton icon={RotateCcw} label="Restart" onclick={playback.restart} />
    <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onclick={playback.toggle} />
    <span class="numeric muted">Frame {formatCount(playback.frame)}</span>
  </div>
  <div class="replay"><ReplayProgress /></div>
</BattleView>

<style>
  .controls {
    bottom: 8px;
    left: 8px;
    gap: 0;
    padding: 1px 10px 1px 1px;
    font-size: 12px;
  }
  span {
    margin-left: 6px;
  }
  .replay > :global(.overlay) {
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 12px;
    width: calc(100% - 16px);
  }
</style>
