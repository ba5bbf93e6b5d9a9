import type { Simulation } from '../../../../kernels/simulation/simulation.ts';
import type { Picture } from '../../../protocol/battle.ts';
import type { View } from '../../../protocol/picture.ts';
import { coalesce } from '../coalesce.ts';
import type { Player } from './player.ts';

export interface PictureMaker<P> {
  readonly simulation: Simulation;
  picture(view: View): Promise<P | undefined>;
  destroy(): void;
}

/** Keeps one page in pictures of whichever battle is on show. The next is made once the last is answered. */
export class Easel<P extends Pick<Picture, 'selected'>> {
  #painter?: PictureMaker<P>;
  #view: View | null = null;
  #sent: unknown[] = [];

  constructor(
    private readonly player: Player,
    private readonly createPainter: (simulation: Simulation) => Promise<PictureMaker<P> | undefined>,
    private readonly send: (picture: P) => Promise<void>,
    private readonly closed: AbortSignal,
  ) {
    const unsubscribe = player.subscribe(this.#refresh);
    closed.addEventListener('abort', () => {
      unsubscribe();
      this.#refresh();
    });
  }

  /** Null stops the pictures. */
  look(view: View | null): void {
    this.#view = view;
    this.#refresh();
  }

  readonly #refresh = coalesce(async () => {
    const { run } = this.player;
    if (!this.#view || this.closed.aborted) return this.#clear();
    const subject = [this.#view, run, run.frame];
    if (subject.every((part, index) => part === this.#sent[index])) return;
    const picture = await this.#picture(this.#view);
    if (!picture) return;
    this.#sent = subject;
    await this.send(picture);
  });

  /** Undefined when a seek or a new setup has got in the way; the player reports another change when that ends. */
  async #picture(view: View): Promise<P | undefined> {
    const { simulation } = this.player.run;
    const current = () => this.player.run.simulation === simulation;
    if (this.#painter?.simulation !== simulation) {
      this.#clear();
      this.#painter = await this.createPainter(simulation).catch((error) =>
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

  #clear(): void {
    this.#painter?.destroy();
    this.#painter = undefined;
  }
}
