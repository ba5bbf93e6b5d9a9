import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI } from '../../src/main/testing/serve.ts';
import { freshWords } from '../harness/data.ts';
import type { Suite } from '../harness/suite.ts';

const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const CHUNK = 1_000_000;

async function timeCommand(...args: string[]) {
  const start = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, [
    '--import',
    PRINT_PEAK,
    CLI,
    'rs',
    ...args,
  ]);
  const kibibytes = Number(stderr.trim().split('\n').at(-1));
  return {
    micros: 1000 * (performance.now() - start),
    note: `${Math.round(kibibytes * 0.001024)} MB of memory at most`,
  };
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK })) hash.update(chunk);
  return hash.digest('hex');
}

/** Zeroes eight bytes in every megabyte. */
async function damage(path: string, bytes: number): Promise<void> {
  const file = await open(path, 'r+');
  for (let at = 0; at < bytes; at += CHUNK) await file.write(Buffer.alloc(8), 0, 8, at);
  await file.close();
}

function* randomChunks(bytes: number) {
  for (let at = 0; at < bytes; at += CHUNK)
    yield Buffer.from(freshWords(CHUNK / 4).buffer).subarray(0, bytes - at);
}

/** The whole command, in wall time. Sizes count bytes. */
export default {
  sizes: [1e9],
  softwareSizes: [1e8],
  async *run({ size: bytes }) {
    if (!existsSync(CLI)) throw new Error('It times the built command: run npm run build first.');
    const folder = await mkdtemp(join(tmpdir(), 'misfire-bench-'));
    const [original, encoded, repaired] = ['original', 'encoded', 'repaired'].map((name) =>
      join(folder, name),
    );
    try {
      await writeFile(original, randomChunks(bytes));
      const encoding = await timeCommand('encode', original, encoded);
      await damage(encoded, bytes);
      const repairing = await timeCommand('repair', encoded, repaired);
      if ((await hashOf(original)) !== (await hashOf(repaired)))
        throw new Error('The repaired file is wrong.');
      yield { work: 'misfire rs encode', bytes, ...encoding };
      yield { work: 'misfire rs repair', bytes, ...repairing };
    } finally {
      await rm(folder, { recursive: true });
    }
  },
} satisfies Suite;
