import type { Gpu } from '../../../../kernels/base/device.ts';
import { GpuError, InputError } from '../../../../kernels/base/errors.ts';
import { readBytes } from '../../../../kernels/base/readback.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import { replacementsFor } from '../../../../kernels/faults.ts';
import { ROW_WORDS } from '../../../../kernels/simulation/frame-log.ts';
import { Simulation } from '../../../../kernels/simulation/simulation.ts';
import { StageTimer, type StageTimes } from '../../../../kernels/simulation/stage-timer.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { checkKernelFile } from '../session/file.ts';
import { refuseTooLarge } from './capacity.ts';
import { History } from './history.ts';
import { Keyframes } from './keyframes.ts';

/** Long enough to hide the cost of a submit, short enough that a cancel is felt at once. */
const BATCH_MS = 25;
const MOST_FRAMES_PER_BATCH = 32;
const BATCHES_IN_FLIGHT = 3;

export interface RunOptions {
  /** GPU memory for keyframes. Without any, going back replays from frame 0. */
  keyframeBytes?: number;
  /** Times the stages of frame 0 and of each frame that is arrived at. */
  timed?: boolean;
}

export interface Travel {
  /** Stops short of the target. */
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

/** What another battle of the same setup needs to start near a frame, rather than from 0. */
export interface Checkpoint {
  frame: number;
  state: Uint8Array;
  rows: Uint32Array;
}

/** Builds something in a workspace, and frees the workspace if that fails. */
export async function withMemoryFor<T>(space: Workspace, build: () => Promise<T>): Promise<T> {
  try {
    return await build();
  } catch (error) {
    space.destroy();
    // Binding a buffer is where a failed allocation first shows.
    if (!(error instanceof GpuError && error.message.includes('Invalid Buffer'))) throw error;
    throw new InputError(
      `${space.gpu.name} has too little free memory for this battle. Try fewer ships or a smaller map.`,
    );
  }
}

/** One setup's battle, which can be taken to any frame. Only one `goTo` may be under way at a time. */
export class Run {
  readonly history = new History();
  readonly stageMicroseconds: StageTimes = {};
  readonly #keyframes: Keyframes;
  readonly #timer?: StageTimer;
  #frameMs = BATCH_MS;

  private constructor(
    readonly setup: Setup,
    readonly simulation: Simulation,
    { keyframeBytes = 0, timed }: RunOptions,
  ) {
    this.#keyframes = new Keyframes(simulation, keyframeBytes);
    if (timed && simulation.space.gpu.device.features.has('timestamp-query'))
      this.#timer = new StageTimer(simulation);
  }

  static async create(gpu: Gpu, setup: Setup, options: RunOptions = {}): Promise<Run> {
    refuseTooLarge(gpu, setup.scenario);
    Object.keys(setup.edits).forEach(checkKernelFile);
    const space = new Workspace(gpu, { ...replacementsFor(setup.faults), ...setup.edits });
    return new Run(
      setup,
      await withMemoryFor(space, () => Simulation.create(space, setup.scenario)),
      options,
    );
  }

  get frame(): number {
    return this.simulation.frame;
  }

  /** How many frames take about one batch's time. */
  get framesPerBatch(): number {
    return Math.max(1, Math.floor(BATCH_MS / this.#frameMs));
  }

  async goTo(target: number, { signal, onProgress }: Travel = {}): Promise<void> {
    if (target === this.frame) return;
    const keyframe = this.#keyframes.before(target);
    if (keyframe && (target < this.frame || keyframe.frame > this.frame))
      await this.simulation.restore(keyframe);
    else if (target < this.frame) this.simulation.rewind();

    const [origin, started] = [this.frame, performance.now()];
    const inFlight: Promise<Uint32Array>[] = [];
    let frames = 0;
    const land = async () => {
      const rows = await inFlight.shift()!;
      this.history.add(origin + frames + 1, rows);
      frames += rows.length / ROW_WORDS;
      this.#frameMs = (performance.now() - started) / frames;
      onProgress?.(frames / (target - origin));
    };
    while (this.frame < target && !signal?.aborted) {
      const batch = this.#queueBatch(target);
      // A failure is met when its turn comes to land.
      batch.catch(() => {});
      inFlight.push(batch);
      while (inFlight.length >= (this.#frameMs > 4 * BATCH_MS ? 1 : BATCHES_IN_FLIGHT)) await land();
    }
    while (inFlight.length) await land();
  }

  /** From the last keyframe before `frame`, unless there is none or it is larger than `maxBytes`. */
  async checkpoint(frame: number, maxBytes = Infinity): Promise<Checkpoint | undefined> {
    const keyframe = this.#keyframes.before(Math.min(frame, this.history.length));
    const { rows } = this.history;
    if (!keyframe || keyframe.buffer.size + rows.byteLength > maxBytes) return undefined;
    return {
      frame: keyframe.frame,
      rows,
      state: new Uint8Array(await readBytes(this.simulation.space.gpu, keyframe.buffer)),
    };
  }

  async resume({ frame, state, rows }: Checkpoint): Promise<void> {
    this.history.add(0, rows);
    await this.#keyframes.adopt(frame, state);
  }

  destroy(): void {
    this.#timer?.destroy();
    this.#keyframes.destroy();
    this.simulation.escort?.destroy();
    this.simulation.space.destroy();
  }

  /** Queues some frames towards the target, and gives their rows of the log. */
  async #queueBatch(target: number): Promise<Uint32Array> {
    const timer = this.frame === -1 || this.frame === target - 1 ? this.#timer : undefined;
    const limit = Math.min(this.#timer ? target - 1 : target, this.#keyframes.nextDue(this.frame));
    const frames = Math.min(this.framesPerBatch, MOST_FRAMES_PER_BATCH, limit - this.frame);
    const [times, rows] = await Promise.all([
      timer?.advance(),
      timer ? this.simulation.lastRows(1) : this.simulation.advance(frames),
      this.#keyframes.keepIfDue(),
    ]);
    Object.assign(this.stageMicroseconds, times);
    return rows;
  }
}
