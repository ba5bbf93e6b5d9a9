import { screenshotText } from '../../protocol/session.ts';
import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
import { engine } from '../connection/engine.svelte.ts';
import { download } from '../ui/files.svelte.ts';
import { withPngText } from './png-text.ts';
import { withStudio } from './studio.ts';

export const exportPng = (scale: number) =>
  withStudio(scale, viewpoint, async ({ canvas, shoot }) => {
    const { picture, camera } = await shoot();
    const { frame } = picture.stats;
    const session = screenshotText(engine.setup!, frame, camera);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error('The picture is too large to encode. Choose a smaller size.');
    download(await withPngText(png, session), `misfire-frame-${frame}${scale > 1 ? `@${scale}x` : ''}.png`);
  });
