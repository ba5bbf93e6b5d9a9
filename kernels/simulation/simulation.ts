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

/** Work that goes wherever a battle goes: into every frame, every keyframe and back. */
export interface Escort {
  /** Moves on to this frame, and gives the passes to run on either side of the battle's own. */
  around(frame: number): { before: Pass[]; after: Pass[] };
  save(beside: GPUBuffer): Promise<void>;
  restore(beside: Keyframe): Promise<void>;
  destroy(): void;
}

/** A battle on the GPU. Work is queued in the order of the calls, so several may be in flight. */
export class Simulation {
  /** The last frame that was queued; -1 before the first. */
  frame = -1;
  /** It must join before the first frame, and may leave at any time. */
  escort?: Escort;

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

  /** Moves on by a frame and gives its steps, which the caller must submit. */
  nextSteps(): { stage?: Stage; passes: Pass[] }[] {
    const steps = this.stepsOf(++this.frame);
    const escort = this.escort?.around(this.frame);
    return escort ? [{ passes: escort.before }, ...steps, { passes: escort.after }] : steps;
  }

  nextFrame(): Pass[] {
    return this.nextSteps().flatMap(({ passes }) => passes);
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
  async save(into: GPUBuffer): Promise<void> {
    const saving = submit(this.space.gpu, (commands) =>
      this.#eachPart((part, offset) => commands.copyBufferToBuffer(part, 0, into, offset, part.size)),
    );
    await Promise.all([saving, this.escort?.save(into)]);
  }

  /** Restores the state alone: the other buffers are right again after the next frame. */
  async restore({ frame, buffer }: Keyframe): Promise<void> {
    this.frame = frame;
    const restoring = submit(this.space.gpu, (commands) => {
      this.#eachPart((part, offset) => commands.copyBufferToBuffer(buffer, offset, part, 0, part.size));
      encodePasses(commands, this.pipeline.muster);
    });
    await Promise.all([restoring, this.escort?.restore({ frame, buffer })]);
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
