import { LIMITS } from '../../../protocol/limits.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { battleApi, engine } from '../../connection/engine.svelte.ts';

export const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16, 32, 64];

export interface FrameRange {
  first: number;
  last: number;
}

/** What the user has asked of the battle. Controls show it at once, though a replay may take a while. */
class Playback {
  #seeking = $state<{ frame: number }>();
  #change = $state.raw<Partial<Setup>>();
  /** Marked on the timeline, for exports. */
  range = $state.raw<FrameRange | null>(null);

  readonly frame = $derived(this.#seeking?.frame ?? engine.battle?.frame ?? 0);
  readonly setup = $derived(engine.setup && { ...engine.setup, ...this.#change });

  async seek(frame: number): Promise<void> {
    this.#seeking = { frame: Math.max(0, Math.min(LIMITS.frames, Math.round(frame))) };
    const request = this.#seeking;
    try {
      await battleApi.seek(request.frame);
    } finally {
      if (this.#seeking === request) this.#seeking = undefined;
    }
  }

  async configure(change: Partial<Setup>, frame?: number): Promise<void> {
    const setup = (this.#change = { ...this.#change, ...change });
    try {
      await battleApi.configure({ setup, frame });
    } finally {
      if (this.#change === setup) this.#change = undefined;
    }
  }

  toggle = () => (engine.battle?.playing ? battleApi.pause() : battleApi.play());

  restart = () => this.seek(0).then(() => battleApi.play());

  changeSpeed(notches: number) {
    const speed = SPEEDS[SPEEDS.findIndex((notch) => notch >= (engine.battle?.speed ?? 1)) + notches];
    return speed && battleApi.setSpeed(speed);
  }
}

export const playback = new Playback();
