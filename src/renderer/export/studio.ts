import type { Picture } from '../../protocol/battle.ts';
import type { View } from '../../protocol/picture.ts';
import { Scene } from '../battle/view/scene.ts';
import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
import { battleApi } from '../connection/engine.svelte.ts';

export interface Studio {
  canvas: HTMLCanvasElement;
  /** Draws the engine's current frame. Read the canvas before the next await: the browser then clears it. */
  shoot(): Promise<{ picture: Picture; camera: View['camera'] }>;
}

/** Lends `work` a canvas of its own, which shows the present view with `resolution` pixels for each on screen. */
export async function withStudio<T>(
  resolution: number,
  size: Pick<View, 'width' | 'height'>,
  work: (studio: Studio) => Promise<T>,
): Promise<T> {
  const { map, grid, camera, selected, follow } = viewpoint;
  const view = { camera, width: size.width, height: size.height, selected, follow };
  const canvas = document.createElement('canvas');
  const scene = await Scene.create(canvas);

  async function shoot() {
    const picture = await battleApi.snapshot(view);
    if (follow && picture.selected) view.camera = { ...camera, x: picture.selected.x, y: picture.selected.y };
    scene.load(picture.layer);
    scene.draw({ ...view, map, grid, resolution, afar: picture.layer.density ? 1 : 0 });
    if (scene.shrunk)
      throw new Error(
        `This GPU cannot draw ${canvas.width} × ${canvas.height} pixels. Choose a smaller size.`,
      );
    return { picture, camera: view.camera };
  }

  try {
    return await work({ canvas, shoot });
  } finally {
    scene.destroy();
  }
}
