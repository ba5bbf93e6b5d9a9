import type { Gpu } from '../../../../kernels/base/device.ts';
import { GpuError } from '../../../../kernels/base/errors.ts';
import type { Difference } from '../../../protocol/compare.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { dormantFaults } from '../battle/dormancy.ts';
import { Run, type Travel } from '../battle/run.ts';
import { coalesce } from '../coalesce.ts';
import { Lockstep } from './lockstep.ts';

export interface Diagnosis {
  finding?: Difference;
  /** When nothing differed: why each fault that was on had no effect. */
  dormant: Record<string, string>;
}

/** Compares a setup with the corrected kernels from frame 0 to `frames`, and stops at the first difference. */
export async function diagnose(
  gpu: Gpu,
  setup: Setup,
  frames: number,
  { signal, onProgress }: Travel = {},
): Promise<Diagnosis> {
  const run = await Run.create(gpu, setup);
  try {
    const lockstep = await Lockstep.join(run);
    const stop = new AbortController();
    // The GPU runs on while this looks. A failure here is met again by the last look.
    const look = coalesce(async () => {
      if (await lockstep.firstDifference().catch(() => true)) stop.abort();
    });
    await run.goTo(frames, {
      signal: stop.signal,
      onProgress(done) {
        onProgress?.(done);
        if (signal?.aborted) stop.abort();
        if (!stop.signal.aborted) look();
      },
    });
    signal?.throwIfAborted();
    const finding = await lockstep.firstDifference();
    if (!finding && run.frame < frames) throw new GpuError(`The comparison stopped at frame ${run.frame}.`);
    return { finding, dormant: finding ? {} : dormantFaults(run, frames) };
  } finally {
    run.destroy();
  }
}
