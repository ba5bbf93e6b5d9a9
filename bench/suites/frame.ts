import { Run } from '../../src/main/engine/battle/run.ts';
import { referenceBattle } from '../../kernels/simulation/reference.ts';
import { freshMelee } from '../harness/scenario.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

/** The reference takes seconds a frame past this. */
const MOST_CHECKED_SHIPS = 2 ** 20;

/** Wall time through `Run.goTo`, which is all that `misfire run` does between start-up and its report. */
export default {
  softwareSizes: [4096, 40_960, 409_600],
  async *run(bench) {
    const { gpu, size } = bench;
    const [early, all] = gpu.software ? [10, 20] : [100, 1000];
    const run = await Run.create(gpu, { scenario: freshMelee(size), faults: [], edits: {} });
    try {
      // The first frame sorts from random order, and warms every pipeline.
      await run.goTo(1);
      const timeTo = async (frame: number) => {
        const started = performance.now();
        await run.goTo(frame + 1);
        return 1000 * (performance.now() - started);
      };
      const alive = () => run.history.at(run.frame).alive.reduce((sum, ships) => sum + ships);
      const note = () => `${Math.round((100 * alive()) / size)}% alive at the end`;

      const earlyMicros = await timeTo(early);
      yield { work: `melee frame, wall time over ${early}`, micros: earlyMicros / early, note: note() };
      const allMicros = earlyMicros + (await timeTo(all));
      const memory = `${Math.round(run.simulation.space.bytes / size)} bytes a ship`;
      yield {
        work: `melee frame, wall time over ${all}`,
        micros: allMicros / all,
        note: `${note()}, ${memory}`,
      };

      if (size <= MOST_CHECKED_SHIPS) {
        const [, { report }] = referenceBattle(run.setup.scenario);
        if (report.hash !== run.history.at(1).hash) throw new Error('Frame 1 differs from the reference.');
      }
      if (bench.profile) {
        await run.goTo(early);
        const passes = run.simulation.stepsOf(1).flatMap((step) => step.passes);
        yield { work: 'melee frame, GPU time', ...(await timePasses(bench, passes)) };
      }
    } finally {
      run.destroy();
    }
  },
} satisfies Suite;
