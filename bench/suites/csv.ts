import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { edgesOf, rangeOf } from '../../kernels/histogram/edges.ts';
import { countBetween } from '../../kernels/histogram/reference.ts';
import { CLI } from '../../src/main/testing/serve.ts';
import { checkEqual, freshWords } from '../harness/data.ts';
import type { Suite } from '../harness/suite.ts';
import { median } from '../harness/timing.ts';

const RUNS = 5;
const DIALECTS = [
  { name: 'commas', separator: ',', mark: '.' },
  { name: 'semicolons and decimal commas', separator: ';', mark: ',' },
];

/** The whole command, in wall time: starting, reading, counting on the GPU and checking. Sizes count rows. */
export default {
  sizes: [1e6],
  softwareSizes: [1e6],
  async *run({ size }) {
    if (!existsSync(CLI)) throw new Error('It times the built command: run npm run build first.');
    const values = Float64Array.from(freshWords(size), (word) => word / 4093);
    const expected = countBetween(values, edgesOf(rangeOf(values), 256));
    const folder = await mkdtemp(join(tmpdir(), 'misfire-bench-'));
    const file = join(folder, 'values.csv');
    try {
      for (const { name, separator, mark } of DIALECTS) {
        const rows = Array.from(values, (value, id) => [id, 'probe', `${value}`.replace('.', mark)]);
        const text = [['id', 'sensor', 'value'], ...rows].map((row) => row.join(separator)).join('\n');
        await writeFile(file, text);
        const times = [];
        for (let run = 0; run < RUNS; run++) {
          const start = performance.now();
          const { stdout } = await promisify(execFile)(process.execPath, [
            CLI,
            'lab',
            'histogram',
            file,
            '--json',
          ]);
          times.push(1000 * (performance.now() - start));
          checkEqual('the counts', Uint32Array.from(JSON.parse(stdout).counts), expected);
        }
        yield { work: `misfire lab histogram, ${name}`, bytes: text.length, micros: median(times) };
      }
    } finally {
      await rm(folder, { recursive: true });
    }
  },
} satisfies Suite;
