import { encodePasses } from '../base/dispatch.ts';
import { STAGES, type Stage } from '../base/fault.ts';
import { readBytes, submit } from '../base/readback.ts';
import type { Simulation } from './simulation.ts';

export type StageTimes = Partial<Record<Stage, number>>;

/** Runs single frames with device timestamps around each stage. It needs the `timestamp-query` feature. */
export class StageTimer {
  readonly #stamps: GPUQuerySet;
  readonly #resolved: GPUBuffer;

  constructor(private readonly simulation: Simulation) {
    const { device } = simulation.space.gpu;
    this.#stamps = device.createQuerySet({ type: 'timestamp', count: 2 * STAGES.length });
    this.#resolved = device.createBuffer({
      size: 8 * this.#stamps.count,
      usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC,
    });
  }

  /** Runs the next frame, and gives the microseconds of each stage that it has. */
  async advance(): Promise<StageTimes> {
    const { gpu } = this.simulation.space;
    const steps = this.simulation.nextSteps();
    const querySet = this.#stamps;
    const running = submit(gpu, (commands) => {
      for (const { stage, passes } of steps) {
        const first = 2 * STAGES.indexOf(stage!);
        encodePasses(
          commands,
          passes,
          stage && { querySet, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 },
        );
      }
      commands.resolveQuerySet(querySet, 0, querySet.count, this.#resolved, 0);
    });
    const [bytes] = await Promise.all([readBytes(gpu, this.#resolved), running]);
    const stamps = new BigUint64Array(bytes);
    const times: StageTimes = {};
    STAGES.forEach((stage, index) => {
      if (steps.some((step) => step.stage === stage))
        times[stage] = Math.max(0, Number(stamps[2 * index + 1] - stamps[2 * index]) / 1000);
    });
    return times;
  }

  destroy(): void {
    this.#stamps.destroy();
    this.#resolved.destroy();
  }
}
