import type { Picture } from '../../../protocol/battle.ts';
import type { View } from '../../../protocol/picture.ts';
import { Painter } from './painter.ts';
import type { Player } from './player.ts';

/** One page's pictures of whichever battle is on show. It keeps one painter, so it takes one call at a time. */
export class Easel {
  #painter?: Painter;

  constructor(private readonly player: Player) {}

  /** Undefined when a seek or a new setup has got in the way; the player reports another change when that ends. */
  async picture(view: View): Promise<Picture | undefined> {
    const { simulation } = this.player.run;
    const current = () => this.player.run.simulation === simulation;
    if (this.#painter?.simulation !== simulation) {
      this.clear();
      this.#painter = await Painter.create(simulation).catch((error) =>
        current() ? Promise.reject(error) : undefined,
      );
    }
    const paint = (through: View) =>
      current() && this.player.settled ? this.#painter?.picture(through) : undefined;
    const picture = await paint(view);
    if (!view.follow || !picture?.selected) return picture;

    // The page keeps its camera on a followed ship, but a seek can take the ship out of what was culled.
    const { x, y } = picture.selected;
    const strayed = Math.hypot(x - view.camera.x, y - view.camera.y) > 1;
    return strayed ? paint({ ...view, camera: { ...view.camera, x, y } }) : picture;
  }

  clear(): void {
    this.#painter?.destroy();
    this.#painter = undefined;
  }
}
