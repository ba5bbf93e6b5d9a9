import type { Gpu } from '../../kernels/base/device.ts';
import { encodePasses, type Pass } from '../../kernels/base/dispatch.ts';
import { GpuError } from '../../kernels/base/errors.ts';
import { readBytes, submit } from '../../kernels/base/readback.ts';
import type { Bench, Figure } from './suite.ts';

/** A figure is the median of `samples`, each the mean of `runs` between two device timestamps, after one to warm up. */
export const methodFor = ({ software }: Gpu) =>
  software ? { runs: 4, samples: 3 } : { runs: 20, samples: 9 };

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Records one sample. Each `stamp()` takes a timestamp at the end of the pass that it is given to. */
type Sample = (commands: GPUCommandEncoder, stamp: () => GPUComputePassTimestampWrites) => void;

/** The median time from each stamp of a sample to the next, in microseconds. */
async function gapsBetween(gpu: Gpu, stamps: number, record: Sample): Promise<number[]> {
  const { device } = gpu;
  if (!device.features.has('timestamp-query')) throw new GpuError(`${gpu.name} has no timestamps.`);
  const querySet = device.createQuerySet({ type: 'timestamp', count: stamps });
  const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
  const resolved = device.createBuffer({ size: 8 * stamps, usage });
  const samples: BigInt64Array[] = [];
  while (samples.length <= methodFor(gpu).samples) {
    await submit(gpu, (commands) => {
      let next = 0;
      record(commands, () => ({ querySet, endOfPassWriteIndex: next++ }));
      commands.resolveQuerySet(querySet, 0, stamps, resolved, 0);
    });
    samples.push(new BigInt64Array(await readBytes(gpu, resolved)));
  }
  querySet.destroy();
  resolved.destroy();
  return Array.from({ length: stamps - 1 }, (_, gap) =>
    median(samples.slice(1).map((times) => Number(times[gap + 1] - times[gap]) / 1000)),
  );
}

/** Times `runs` runs that `record` encodes. `prepare` comes before the clock starts, in every sample. */
export async function timeCommands(
  gpu: Gpu,
  runs: number,
  record: (commands: GPUCommandEncoder) => void,
  prepare: readonly Pass[] = [],
): Promise<number> {
  const [micros] = await gapsBetween(gpu, 2, (commands, stamp) => {
    encodePasses(commands, prepare, stamp());
    record(commands);
    encodePasses(commands, [], stamp());
  });
  return micros / runs;
}

async function timeEach(gpu: Gpu, passes: readonly Pass[], prepare: readonly Pass[]) {
  const gaps = await gapsBetween(gpu, passes.length + 1, (commands, stamp) => {
    encodePasses(commands, prepare, stamp());
    for (const pass of passes) encodePasses(commands, [pass], stamp());
  });
  return passes.map(({ label }, index) => ({ label, micros: gaps[index] }));
}

/** For work that overwrites its input: each run has buffers of its own, which `prepare` fills again. */
export async function timeRuns(
  { gpu, profile }: Bench,
  runs: readonly (readonly Pass[])[],
  prepare: readonly Pass[] = [],
): Promise<Pick<Figure, 'micros' | 'passes'>> {
  const passes = profile ? await timeEach(gpu, runs[0], prepare) : undefined;
  const record = (commands: GPUCommandEncoder) => encodePasses(commands, runs.flat());
  return { micros: await timeCommands(gpu, runs.length, record, prepare), passes };
}

/** Times passes that can run again and again. */
export const timePasses = (bench: Bench, passes: readonly Pass[]) =>
  timeRuns(bench, Array(methodFor(bench.gpu).runs).fill(passes));
