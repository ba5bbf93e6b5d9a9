import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLI } from '../../src/main/testing/serve.ts';
import { wallMicros } from '../harness/app.ts';
import type { Suite } from '../harness/suite.ts';
import { median } from '../harness/timing.ts';

export default {
  sizes: [1],
  softwareSizes: [1],
  async *run() {
    const times = [];
    while (times.length < 11)
      times.push(await wallMicros(() => promisify(execFile)(process.execPath, [CLI, '--help'])));
    yield { work: 'misfire --help', micros: median(times) };
  },
} satisfies Suite;
