import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/fixtures.ts';
import { CLI } from '../testing/serve.ts';

const diagnose = (...args) => spawnSync(process.execPath, [CLI, 'diagnose', ...args], { encoding: 'utf8' });

function sessionWith(edits) {
  const path = join(scratchFolder(), 'session.json');
  writeFileSync(
    path,
    JSON.stringify({ version: 1, scenario: { preset: 'melee', ships: 200 }, frame: 9, edits }),
  );
  return path;
}

test("with only a fault it runs that fault's trigger, and exits with 1", () => {
  const { status, stdout } = diagnose('--fault', 'never-written', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    finding: { frame: 2, stage: 'convert', buffer: 'damage', index: 0, actual: 0xcdcdcdcd },
  });
});

test('a dormant fault exits with 0 and says why', () => {
  const { status, stdout } = diagnose('--fault', 'launch-cap', '--ships', '140', '--frames', '2');
  expect(status).toBe(0);
  expect(stdout).toMatch(/No difference in frames 0 to 2.\nlaunch-cap is dormant: 10 of 8,192 blocks/);
});

test("a session's edit is diagnosed, and one that does not compile is bad input", () => {
  const file = 'convert/too-large.wgsl';
  const wrong = diagnose(sessionWith({ [file]: 'fn too_large(value: f32) -> bool { return true; }' }));
  expect([wrong.status, wrong.stdout]).toEqual([1, expect.stringContaining('in the convert stage')]);
  const broken = diagnose(sessionWith({ [file]: '\nfn (' }), '--json');
  expect([broken.status, broken.stdout, broken.stderr]).toEqual([
    2,
    '',
    expect.stringContaining(`${file}:2:`),
  ]);
});
