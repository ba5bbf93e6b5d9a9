<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Download from '@lucide/svelte/icons/download';
  import Film from '@lucide/svelte/icons/film';
  import Image from '@lucide/svelte/icons/image';
  import Table from '@lucide/svelte/icons/table';
  import type { ExportEvents } from '../../protocol/battle.ts';
  import { playback, type FrameRange } from '../battle/timeline/playback.svelte.ts';
  import { connection } from '../connection/connection.svelte.ts';
  import { battleApi } from '../connection/engine.svelte.ts';
  import { listen } from '../connection/events.ts';
  import Button from '../ui/Button.svelte';
  import { useCommands, type Command } from '../ui/commands.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/files.svelte.ts';
  import Menu from '../ui/Menu.svelte';
  import Progress from '../ui/Progress.svelte';
  import { toast } from '../ui/toasts.svelte.ts';
  import RangeDialog from './RangeDialog.svelte';

  /** A minute. The file is put together in memory. */
  const MOST_VIDEO_FRAMES = 3600;

  let asking = $state<'ships' | 'video'>();
  let csvDone = $state<number | null>(null);
  let recording = $state.raw<AbortController>();
  let videoDone = $state(0);

  $effect(() => listen<ExportEvents>({ exportProgress: (done) => (csvDone = done) }));
  $effect(() => {
    if (connection.status !== 'lost' || (csvDone === null && !recording)) return;
    csvDone = null;
    recording?.abort();
    toast('The export stopped with the engine, and was not saved. Export again.', 'warn');
  });

  async function exportShips(range: FrameRange) {
    asking = undefined;
    download(await battleApi.exportShips(range));
  }

  async function record(range: FrameRange) {
    const { signal } = (recording = new AbortController());
    [asking, videoDone] = [undefined, 0];
    try {
      await (await import('./video.ts')).exportVideo(range, signal, (done) => (videoDone = done));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      recording = undefined;
    }
  }

  const picture = (scale: number): Command => ({
    id: scale === 1 ? 'export-png' : `export-png-${scale}`,
    title: scale === 1 ? 'PNG of the view' : `PNG at ${scale}×`,
    icon: Image,
    keys: scale === 1 ? ['Mod+E'] : undefined,
    run: async () => (await import('./png.ts')).exportPng(scale),
  });
  const pictures = [
    ...[1, 2, 4].map(picture),
    { id: 'export-video', title: 'Video of a range…', icon: Film, run: () => (asking = 'video') },
  ];
  const tables: Command[] = [
    {
      id: 'export-ships',
      title: 'Ships in this frame',
      icon: Table,
      run: () => exportShips({ first: playback.frame, last: playback.frame }),
    },
    { id: 'export-range', title: 'Ships over a range…', icon: Table, run: () => (asking = 'ships') },
    {
      id: 'export-stats',
      title: 'Statistics by frame',
      icon: ChartLine,
      run: async () => download(await battleApi.exportStats()),
    },
  ];
  useCommands('Export', [...pictures, ...tables]);

  const onclose = () => (asking = undefined);
</script>

{#if csvDone !== null}
  <div class="row">
    <span class="muted">Exporting</span>
    <Progress label="Export" value={csvDone} />
    <Button small aria-label="Cancel the export" onclick={() => battleApi.cancelExport()}>Cancel</Button>
  </div>
{/if}
<Menu label="Export" icon={Download} items={['Pictures of the battle', ...pictures, 'CSV', ...tables]} />

{#if asking === 'ships'}
  <RangeDialog
    title="Export ships over a range"
    detail="One CSV, with a row for each living ship in each frame."
    onexport={exportShips}
    {onclose}
  />
{:else if asking === 'video'}
  <RangeDialog
    title="Export a video"
    detail="A WebM of the present view, at 60 frames a second."
    mostFrames={MOST_VIDEO_FRAMES}
    onexport={record}
    {onclose}
  />
{/if}
<Dialog title="Recording the video" bind:open={() => Boolean(recording), () => recording?.abort()}>
  <Progress label="Video" value={videoDone} />
  {#snippet actions()}<Button onclick={() => recording?.abort()}>Cancel</Button>{/snippet}
</Dialog>
