import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wordStream } from '../../../kernels/base/random.ts';
import { scratchFolder } from '../testing/fixtures.ts';
import { CLI } from '../testing/serve.ts';

const DATA = Buffer.from(Uint8Array.from({ length: 1000 }, wordStream(1)));

function folderWithData() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'data'), DATA);
  const rs = (args: string, input?: Buffer) =>
    spawnSync(process.execPath, [CLI, 'rs', ...args.split(' ')], { cwd, input });
  return { cwd, rs, read: (name) => readFileSync(join(cwd, name)) };
}

test('a file is repaired, and a block beyond repair is listed and passed through', () => {
  const { rs, read } = folderWithData();
  const encoded = rs('encode data - --block 204').stdout;
  expect(encoded.length).toBe(1000 + 6 * 16);
  for (let byte = 0; byte < 12; byte++) encoded[2 * 204 + byte] ^= 0xff;
  encoded[encoded.length - 20]++;

  const lossy = rs('repair - out --block 204 --json', encoded);
  expect(lossy.status).toBe(1);
  expect(JSON.parse(String(lossy.stdout))).toMatchObject({ ok: false, lost: [2], repairedBytes: 1 });
  expect(read('out')).toEqual(Buffer.from(DATA.map((byte, at) => (at >= 376 && at < 388 ? ~byte : byte))));

  const whole = rs('repair - - --block 204 --erasures 408-415,416', encoded);
  expect([whole.status, whole.stdout]).toEqual([0, DATA]);
  expect(String(whole.stderr)).toContain('repaired 13 bytes in 2 blocks');
});

test.each([
  ['encode data ./data', 'already an input'],
  ['encode missing out', 'Cannot read missing'],
  ['encode data out --block 16', 'no room for data'],
  ['encode data out --parity 65', 'from 2 to 64'],
  ['encode data out --erasures 1', 'not to encode'],
  ['repair data out --erasures 1000', 'past the end'],
  ['repair data out --erasures 5-2', 'Expected byte offsets'],
])('rs %s is refused in one line, and changes nothing', (args, reason) => {
  const { cwd, rs, read } = folderWithData();
  const { status, stderr } = rs(args);
  expect(status).toBe(2);
  expect(String(stderr).trim().split('\n')).toEqual([expect.stringContaining(reason)]);
  expect([readdirSync(cwd), read('data')]).toEqual([['data'], DATA]);
});
