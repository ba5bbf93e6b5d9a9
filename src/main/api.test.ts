import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { allEnded, eventually, scratchFolder } from './testing/fixtures.ts';
import { descendantsOf } from './testing/processes.ts';
import { CLI, startMisfire } from './testing/serve.ts';

const ENDLESS = `
@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> doubled: array<f32>;
@compute @workgroup_size(1) fn main() { while (values[0] >= 0) { doubled[0] += 1; } }`;

/** A project that has Misfire installed, an example's files, and these. */
function project(files) {
  const cwd = scratchFolder();
  cpSync('examples/capped-launch', cwd, { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/misfire'), 'junction');
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 120_000 });
  return { cwd, node };
}

const variant = (changes) => `import right from './right.mjs';\nexport default { ...right, ${changes} };`;

test('misfire check exits 0, 1 or 2, and keeps what a case prints out of its JSON', () => {
  const { node } = project({
    'good.mjs': `${variant('maxSize: 3')} console.log('loaded');`,
    'bad.mjs': variant("kernel: 'wrong.wgsl', minSize: 8190"),
    'throws.mjs': variant('expected: () => missing'),
    'syntax.mjs': '\n\nexport default { kernel: };',
  });
  const good = node(CLI, 'check', 'good.mjs', '--json');
  expect([good.status, JSON.parse(good.stdout).ok, good.stderr]).toEqual([
    0,
    true,
    expect.stringContaining('loaded'),
  ]);

  const bad = node(CLI, 'check', 'bad.mjs', '--json');
  expect(bad.status).toBe(1);
  expect(JSON.parse(bad.stdout)).toMatchObject({
    ok: false,
    smallestSize: 8193,
    finding: { stage: 'main', buffer: 'doubled', index: 8192, wrong: 1 },
  });

  for (const [file, message] of [
    ['throws.mjs', 'misfire: throws.mjs:2: expected() at size 66 failed: missing is not defined\n'],
    ['syntax.mjs', "misfire: syntax.mjs:3: Unexpected token '}'\n"],
    ['absent.mjs', 'misfire: There is no file absent.mjs.\n'],
  ])
    expect(node(CLI, 'check', file)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
});

test('an endless loop ends with a message', () => {
  const { node } = project({
    'endless.wgsl': ENDLESS,
    'case.mjs': variant("kernel: 'endless.wgsl', timeout: 1"),
  });
  expect(node(CLI, 'check', 'case.mjs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('endless.wgsl: main did not finish within 1 s at size 1'),
  });
});

test('a kernel that loops for ever does not outlive a killed check', async () => {
  const launch =
    'launch(size) { if (size === 1 && globalThis.asked++) console.log("running"); return { workgroups: 1 }; }';
  const { cwd } = project({
    'endless.wgsl': ENDLESS,
    'case.mjs': `globalThis.asked = 0; ${variant(`kernel: 'endless.wgsl', timeout: 600, ${launch}`)}`,
  });
  const misfire = startMisfire(cwd, ['check', join(cwd, 'case.mjs')]);
  await eventually(() => expect(misfire.errors()).toContain('running'));
  const children = descendantsOf(misfire.pid);
  expect(children).toHaveLength(1);
  await misfire.stop('SIGKILL');
  await allEnded(children);
});

test("check() works in a user's node:test suite, which then ends by itself", () => {
  const { node } = project({
    'suite.mjs': `
      import assert from 'node:assert/strict';
      import { test } from 'node:test';
      import { check } from 'misfire';
      import right from './right.mjs';
      test('object', async () => assert.equal((await check({ ...right, maxSize: 3 })).ok, true));
      test('wrong', async () =>
        assert.equal((await check({ ...right, kernel: new URL('wrong.wgsl', import.meta.url), minSize: 8190 })).smallestSize, 8193));
      test('broken', () => assert.rejects(check({ ...right, inputs: () => null.values }), /suite.mjs:9: inputs/));
      test('missing', () => assert.rejects(check('absent.mjs'), { name: 'InputError' }));`,
  });
  const { status, stdout } = node('--test', '--test-reporter=tap', 'suite.mjs');
  expect([status, stdout], stdout).toEqual([0, expect.stringContaining('# pass 4')]);
});

test("the exported types check a user's case", () => {
  const { node } = project({
    'suite.mts': `
      import { check, type Case } from 'misfire';
      const doubling: Case<{ values: Float32Array }> = {
        kernel: 'right.wgsl',
        inputs: (size, random) => ({ values: Float32Array.from({ length: size }, random) }),
        expected: ({ values }) => ({ doubled: values.map((value) => value * 2) }),
        launch: (size) => [{ entry: 'main', workgroups: [size] }],
      };
      const result = await check(doubling);
      if (!result.ok) result.finding.index.toFixed();
      // @ts-expect-error A result that may be right has no finding.
      result.finding;`,
  });
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'suite.mts')).toMatchObject({
    status: 0,
    stdout: '',
  });
});
