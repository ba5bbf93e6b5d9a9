import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually, scratchFolder } from '../testing/fixtures.ts';
import { CLI, startMisfire } from '../testing/serve.ts';

function folderWithOlderOutput(frames) {
  const folder = scratchFolder();
  const output = join(folder, 'out');
  writeFileSync(output, 'older');
  const left = () => [readdirSync(folder), readFileSync(output, 'utf8')];
  return {
    folder,
    args: ['run', '--reference', '--ships', '50', '--frames', String(frames), '--stats-csv', output],
    left,
  };
}

describe.skipIf(process.platform === 'win32')('an output is left as it was, with nothing beside it', () => {
  test('when the disk takes no more', () => {
    const { args, left } = folderWithOlderOutput(300);
    // A limit on file size fails a write just as a full disk does.
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, CLI, ...args];
    const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^misfire: Cannot write .*out: EFBIG[^\n]*\n$/),
    ]);
    expect(left()).toEqual([['out'], 'older']);
  });

  test('on Ctrl-C', async () => {
    const { folder, args, left } = folderWithOlderOutput(1_000_000);
    const misfire = startMisfire(folder, args);
    await eventually(() => expect(readdirSync(folder)).toHaveLength(2));
    await misfire.stop('SIGINT');
    expect(await misfire.exited).toBe(130);
    expect(left()).toEqual([['out'], 'older']);
  });
});
