import { openMelee, wallMicros } from '../harness/app.ts';
import type { Suite } from '../harness/suite.ts';

/** A download of one frame's ships from the built app, while a client keeps asking it for something else. */
export default {
  sizes: [2 ** 20],
  softwareSizes: [2 ** 20],
  async *run({ size }) {
    const app = await openMelee(size);
    try {
      let csv: string | undefined;
      let longestWait = 0;
      const exporting = wallMicros(async () => {
        const response = await fetch(new URL(await app.api.exportShips({ first: 0, last: 0 }), app.url));
        csv = await response.text();
      });
      while (csv === undefined)
        longestWait = Math.max(
          longestWait,
          await Promise.race([exporting.then(() => 0), wallMicros(() => app.api.history({ points: 2 }))]),
        );
      if (csv.split('\n').length !== size + 2) throw new Error('The CSV does not hold a row for each ship.');
      const note = `other requests waited at most ${Math.round(longestWait / 1000)} ms`;
      yield { work: 'ships to CSV', micros: await exporting, bytes: csv.length, note };
    } finally {
      await app.close();
    }
  },
} satisfies Suite;
