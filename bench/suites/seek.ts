import { randomInt } from 'node:crypto';
import { openMelee, wallMicros } from '../harness/app.ts';
import type { Suite } from '../harness/suite.ts';
import { median } from '../harness/timing.ts';

const SEEKS = 40;

/** From a socket client's request to the picture of the frame, in the built app. */
export default {
  sizes: [2 ** 20],
  softwareSizes: [4096],
  async *run({ gpu, size }) {
    const played = gpu.software ? 1000 : 10_000;
    let shown = (frame: number, hash: string): unknown => [frame, hash];
    const app = await openMelee(size, { picture: ({ stats }) => void shown(stats.frame, stats.hash) });
    try {
      await app.api.seek(played);
      await app.api.look(app.view());
      const history = await app.api.history({ points: 4096 });
      // Early frames are the dearest, and those just before a power of two the furthest from a keyframe.
      const hardest = history.filter(({ frame }) => frame < 1024 && frame % 128 >= 126);
      const targets = new Set([
        ...hardest,
        ...Array.from({ length: SEEKS }, () => history[randomInt(history.length - 1)]),
      ]);
      const times = [];
      for (const { frame, hash } of targets) {
        const arrived = new Promise((resolve) => (shown = (at, seen) => at === frame && resolve(seen)));
        times.push(await wallMicros(() => Promise.all([app.api.seek(frame), arrived])));
        if ((await arrived) !== hash) throw new Error(`Frame ${frame} is not the one first seen.`);
      }
      yield { work: `seek among ${played} frames, median`, micros: median(times) };
      yield { work: `seek among ${played} frames, slowest`, micros: Math.max(...times) };
    } finally {
      await app.close();
    }
  },
} satisfies Suite;
