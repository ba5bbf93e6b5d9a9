import { setTimeout as sleep } from 'node:timers/promises';
import { openMelee, wallMicros } from '../harness/app.ts';
import type { Suite } from '../harness/suite.ts';

const WATCH_MS = 2500;
/** In cells. The wider one holds about as many sprites as a picture can. */
const SPANS = { 'whole map': undefined, 'zoomed to 140 cells': 140, 'zoomed to 30 cells': 30 };

/** Distinct frames that reach a socket client of the built app while it plays. */
export default {
  sizes: [2 ** 16, 2 ** 20, 2 ** 24],
  softwareSizes: [4096],
  async *run({ size }) {
    const frames = new Set<number>();
    let bytes = 0;
    const app = await openMelee(size, {
      picture({ stats, layer: { sprites, density } }) {
        frames.add(stats.frame);
        bytes = density ? density.texels.length + density.heat.length : sprites.length;
      },
    });
    try {
      await app.api.play();
      for (const [name, span] of Object.entries(SPANS)) {
        await app.api.look(app.view(span));
        await sleep(500);
        frames.clear();
        const micros = (await wallMicros(() => sleep(WATCH_MS))) / frames.size;
        yield {
          work: `picture delivered, ${name}`,
          micros,
          note: `${(1e6 / micros).toFixed(1)} a second, ${(bytes / 2 ** 20).toFixed(2)} MiB each`,
        };
      }
    } finally {
      await app.close();
    }
  },
} satisfies Suite;
