import { BufferTarget, CanvasSource, Output, QUALITY_VERY_HIGH, WebMOutputFormat } from 'mediabunny';
import type { FrameRange } from '../battle/timeline/playback.svelte.ts';
import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
import { battleApi, engine } from '../connection/engine.svelte.ts';
import { download } from '../ui/files.svelte.ts';
import { withStudio } from './studio.ts';

const FRAMES_A_SECOND = 60;

/** Video codecs halve the colour planes. */
const even = (pixels: number) => pixels + (pixels % 2);

/** Steps the battle through `range`, and then puts it back where it was. */
export async function exportVideo(
  { first, last }: FrameRange,
  signal: AbortSignal,
  progress: (done: number) => void,
) {
  const { frame: before } = engine.battle!;
  const { setup } = engine;
  const size = { width: even(viewpoint.width), height: even(viewpoint.height) };
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const stopSeeking = () => battleApi.cancelReplay();
  signal.addEventListener('abort', stopSeeking);

  try {
    await withStudio(1, size, async ({ canvas, shoot }) => {
      const track = new CanvasSource(canvas, { codec: 'vp9', bitrate: QUALITY_VERY_HIGH });
      output.addVideoTrack(track, { frameRate: FRAMES_A_SECOND });
      await output.start();
      for (let frame = first; frame <= last; frame++) {
        await battleApi.seek(frame);
        signal.throwIfAborted();
        const { picture } = await shoot();
        if (picture.stats.frame !== frame || engine.setup !== setup)
          throw new Error('The battle was changed during the recording.');
        await track.add((frame - first) / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
        progress((frame + 1 - first) / (last + 1 - first));
      }
    });
    await output.finalize();
    signal.throwIfAborted();
    download(
      new Blob([output.target.buffer!], { type: 'video/webm' }),
      `misfire-frames-${first}-${last}.webm`,
    );
  } finally {
    signal.removeEventListener('abort', stopSeeking);
    if (output.state === 'started') await output.cancel();
    battleApi.seek(before);
  }
}
