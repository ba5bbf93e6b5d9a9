<script lang="ts">
  import type { FrameStats } from '../../../protocol/battle.ts';
  import { formatCount } from '../../ui/format.ts';

  let { stats }: { stats: FrameStats } = $props();
</script>

<p class="overlay row numeric muted" data-frame={stats.frame}>
  <span><b>{formatCount(stats.shots)}</b> shots</span>
  {#if stats.refused}<span><b>{formatCount(stats.refused)}</b> refused</span>{/if}
  <span>
    blocks <b>{formatCount(stats.repaired)}</b> repaired,
    <b class={{ lost: stats.lost }}>{formatCount(stats.lost)}</b> lost
  </span>
  <span>hash <code>{stats.hash}</code></span>
</p>

<style>
  p {
    bottom: 10px;
    left: 10px;
    flex-wrap: wrap;
    gap: 0 14px;
    max-width: calc(100% - 160px);
    padding: 4px 10px;
    font-size: 11px;
  }
  b,
  code {
    color: var(--text);
    font-size: inherit;
    font-weight: 500;
  }
  code {
    user-select: all;
  }
  .lost {
    color: var(--wrong);
  }
</style>
