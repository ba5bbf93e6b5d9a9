import { diagnose } from '../../src/main/engine/compare/diagnose.ts';
import { freshMelee } from '../harness/scenario.ts';
import type { Suite } from '../harness/suite.ts';

const FRAMES = 1000;
const SOFTWARE_FRAMES = 100;

/** Wall time, with both battles' allocation and any compilation included. */
export default {
  sizes: [2 ** 20],
  softwareSizes: [2 ** 12],
  async *run({ gpu, size }) {
    const frames = gpu.software ? SOFTWARE_FRAMES : FRAMES;
    const scenario = { ...freshMelee(size), criticals: 300 };
    for (const [work, faults, stage] of [
      [`diagnose ${frames} frames, none differing`, [], undefined],
      ['diagnose wrapping-cast', ['wrapping-cast'], 'convert'],
    ] as const) {
      const started = performance.now();
      const { finding } = await diagnose(gpu, { scenario, faults: [...faults], edits: {} }, frames);
      const micros = 1000 * (performance.now() - started);
      if (finding?.stage !== stage) throw new Error(`${work} gave ${JSON.stringify(finding)}.`);
      yield { work, micros, note: finding && `found in frame ${finding.frame}` };
    }
  },
} satisfies Suite;
