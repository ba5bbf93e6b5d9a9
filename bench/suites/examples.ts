import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { CLI } from '../../src/main/testing/serve.ts';
import type { Suite } from '../harness/suite.ts';

export default {
  sizes: [1],
  softwareSizes: [1],
  async *run() {
    for (const name of readdirSync('examples')) {
      const started = performance.now();
      const { stdout } = spawnSync(process.execPath, [CLI, 'check', `examples/${name}/wrong.mjs`, '--json']);
      const micros = 1000 * (performance.now() - started);
      const { ok, smallestSize } = JSON.parse(`${stdout}`);
      if (ok) throw new Error(`The wrong kernel of ${name} passed.`);
      yield { work: `misfire check ${name}`, micros, note: `wrong at size ${smallestSize}` };
    }
  },
} satisfies Suite;
