import { encodePasses, type Pass } from '../base/dispatch.ts';
import { STAGES, type Stage } from '../base/fault.ts';
import { submit } from '../base/readback.ts';
import type { Workspace } from '../base/workspace.ts';
import { LOG_FRAMES, ROW_WORDS } from './frame-log.ts';
import { createPipeline, type Pipeline } from './pipeline.ts';
import type { Scenario } from './scenario.ts';

/** A copy of the state after a frame, from which the later ones follow. */
export interface Keyframe {
  frame: number;
  buffer: GPUBuffer;
}

/** A battle on the GPU. Work is queued in the order of the calls, so several may be in flight. */
export class Simulation {
  /** The last frame that was queued; -1 before the first. */
  frame = -1;

  private constructor(
    readonly space: Workspace,
    readonly scenario: Scenario,
    readonly pipeline: Pipeline,
  ) {}

  static async create(space: Workspace, scenario: Scenario): Promise<Simulation> {
    return new Simulation(space, scenario, await createPipeline(space, scenario));
  }

  /** A frame's passes in order, by stage. Those of no stage keep the books. */
  stepsOf(frame: number): { stage?: Stage; passes: Pass[] }[] {
    const { stages, reset, muster, census } = this.pipeline;
    const steps = (...names: Stage[]) => names.map((stage) => ({ stage, passes: stages[stage] }));
    if (frame > 0) return [...steps(...STAGES.filter((stage) => stage !== 'spawn')), { passes: census }];
    return [
      { passes: reset },
      ...steps('spawn'),
      { passes: muster },
      ...steps('histogram', 'repair'),
      { passes: census },
    ];
  }

  /** Moves on by a frame and gives its passes, which the caller must submit. */
  nextFrame(): Pass[] {
    return this.stepsOf(++this.frame).flatMap(({ passes }) => passes);
  }

  /** Runs at most LOG_FRAMES frames in one submit, and gives their rows of the log. */
  async advance(frames: number): Promise<Uint32Array> {
    const running = this.space.run(Array.from({ length: frames }, () => this.nextFrame()).flat());
    return (await Promise.all([this.lastRows(frames), running]))[0];
  }

  /** The log's rows for the latest frames, oldest first. */
  async lastRows(frames: number): Promise<Uint32Array> {
    const first = (this.frame + 1 - frames) % LOG_FRAMES;
    const ring = await this.space.readWords(this.pipeline.log);
    return Uint32Array.from(
      { length: frames * ROW_WORDS },
      (_, word) => ring[(first * ROW_WORDS + word) % ring.length],
    );
  }

  get keyframeBytes(): number {
    return Object.values(this.pipeline.state).reduce((sum, { size }) => sum + size, 0);
  }

  /** Copies the current state into a buffer of `keyframeBytes`. */
  save(into: GPUBuffer): Promise<void> {
    return submit(this.space.gpu, (commands) =>
      this.#eachPart((part, offset) => commands.copyBufferToBuffer(part, 0, into, offset, part.size)),
    );
  }

  /** Restores the state alone: the other buffers are right again after the next frame. */
  restore({ frame, buffer }: Keyframe): Promise<void> {
    this.frame = frame;
    return submit(this.space.gpu, (commands) => {
      this.#eachPart((part, offset) => commands.copyBufferToBuffer(buffer, offset, part, 0, part.size));
      encodePasses(commands, this.pipeline.muster);
    });
  }

  /** Makes frame 0 the next. */
  rewind(): void {
    this.frame = -1;
  }

  #eachPart(visit: (part: GPUBuffer, offset: number) => void): void {
    let offset = 0;
    for (const part of Object.values(this.pipeline.state)) {
      visit(part, offset);
      offset += part.size;
    }
  }
}
