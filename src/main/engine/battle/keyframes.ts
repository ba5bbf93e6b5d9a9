import { guarded } from '../../../../kernels/base/readback.ts';
import type { Keyframe, Simulation } from '../../../../kernels/simulation/simulation.ts';

const MOST_KEYFRAMES = 256;
const FIRST_SPACING = 8;

/** Evenly spaced copies of a battle's state within a memory budget. When it is spent, every other one goes. */
export class Keyframes {
  readonly #held = new Map<number, GPUBuffer>();
  readonly #spare: GPUBuffer[] = [];
  #capacity: number;
  #spacing = FIRST_SPACING;

  constructor(
    private readonly simulation: Simulation,
    budget: number,
  ) {
    this.#capacity = Math.min(MOST_KEYFRAMES, Math.floor(budget / simulation.keyframeBytes));
  }

  /** The next frame after this one that is worth keeping. */
  nextDue(frame: number): number {
    return this.#capacity ? (Math.max(0, Math.floor(frame / this.#spacing)) + 1) * this.#spacing : Infinity;
  }

  /** The latest one before `frame`. A frame is always reached by running it, which fills every stage's buffers. */
  before(frame: number): Keyframe | undefined {
    const latest = Math.max(...[...this.#held.keys()].filter((held) => held < frame));
    return this.#held.has(latest) ? { frame: latest, buffer: this.#held.get(latest)! } : undefined;
  }

  /** Keeps the frame that was queued last, if it is due. */
  async keepIfDue(): Promise<void> {
    const { frame } = this.simulation;
    const due = () => frame === this.nextDue(frame - 1) && !this.#held.has(frame);
    while (due() && this.#held.size >= this.#capacity) this.#thin();
    if (due()) await this.#keep(frame, (buffer) => this.simulation.save(buffer));
  }

  /** Takes in a state that was read out of another battle of the same setup. */
  adopt(frame: number, state: Uint8Array): Promise<void> {
    return this.#keep(frame, async (buffer) => this.simulation.space.write(buffer, state));
  }

  destroy(): void {
    for (const buffer of [...this.#held.values(), ...this.#spare]) buffer.destroy();
  }

  async #keep(frame: number, fill: (buffer: GPUBuffer) => Promise<void>): Promise<void> {
    const { space, keyframeBytes: size } = this.simulation;
    try {
      const filling = guarded(space.gpu, () => {
        const usage = GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
        const buffer = this.#spare.pop() ?? space.gpu.device.createBuffer({ size, usage });
        this.#held.set(frame, buffer);
        return fill(buffer);
      });
      await filling;
    } catch {
      // The card has less memory than the budget: make do with what is held.
      this.#held.delete(frame);
      this.#capacity = this.#held.size;
    }
  }

  #thin(): void {
    this.#spacing *= 2;
    for (const [frame, buffer] of this.#held) {
      if (frame % this.#spacing === 0) continue;
      this.#held.delete(frame);
      this.#spare.push(buffer);
    }
  }
}
