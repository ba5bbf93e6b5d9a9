import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../src/main/testing/client.ts';
import { killEngineOf } from '../../src/main/testing/processes.ts';
import { openMelee, wallMicros } from '../harness/app.ts';
import type { Suite } from '../harness/suite.ts';

const FRAME = 3000;
const RETRY_MS = 50;

/** From killing the engine until a socket client has the same frame again. */
export default {
  sizes: [2 ** 14, 2 ** 20],
  softwareSizes: [4096],
  async *run({ size }) {
    const app = await openMelee(size);
    try {
      await app.api.seek(FRAME);
      const { stats } = await app.api.snapshot(app.view());
      // The supervisor's checkpoint trails a seek.
      await sleep(3000);
      killEngineOf(app.pid);
      const micros = await wallMicros(async () => {
        await app.closed;
        let back;
        while (!(back = await connect(app.url).catch(() => undefined))) await sleep(RETRY_MS);
        strictEqual((await back.api.snapshot(app.view())).stats.hash, stats.hash);
      });
      yield { work: `back at frame ${FRAME} after the engine is killed`, micros };
    } finally {
      await app.close();
    }
  },
} satisfies Suite;
