// Installs Misfire outside the checkout, from a tarball and from a git URL, and uses it as its users do.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { npm, ROOT } from './steps.js';

const scratch = mkdtempSync(join(tmpdir(), 'misfire-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

const QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];
const env = {
  ...process.env,
  MISFIRE_HOME: join(scratch, 'home'),
  // No Electron there, so the launcher takes its way to the browser, and downloads nothing.
  ELECTRON_OVERRIDE_DIST_PATH: scratch,
  BROWSER: 'none',
};

const KERNEL = `
@group(0) @binding(0) var<storage, read> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> doubled: array<f32>;
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < arrayLength(&values)) { doubled[id.x] = 2 * values[id.x]; }
}`;
const caseWith = (workgroups) => `export default {
  kernel: './double.wgsl',
  inputs: (size, random) => ({ values: Float32Array.from({ length: size }, random) }),
  expected: ({ values }) => ({ doubled: values.map((value) => value * 2) }),
  launch: (size) => [{ entry: 'main', workgroups: [${workgroups}] }],
  maxSize: 10_000,
};`;

async function checkApp(cli, cwd) {
  const app = spawn(process.execPath, [cli], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(app, 'exit');
  try {
    const { value: url } = await createInterface(app.stdout)[Symbol.asyncIterator]().next();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.ok((await (await fetch(new URL(script, url))).text()).length > 0);
  } finally {
    app.kill();
    await exited;
  }
}

async function checkInstall(name, source) {
  console.log(`Installing from ${name}…`);
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  const files = {
    'package.json': '{ "private": true }',
    'double.wgsl': KERNEL,
    'right.mjs': caseWith('Math.ceil(size / 64)'),
    'capped.mjs': caseWith('Math.min(128, Math.ceil(size / 64))'),
    'suite.mjs': `import { check } from 'misfire';
      console.log(JSON.stringify(await check(new URL('capped.mjs', import.meta.url))));`,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  assert.equal(npm(['install', source, ...QUIET], { cwd }), 0);

  const installed = join(cwd, 'node_modules/misfire');
  const cli = join(installed, JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).bin.misfire);
  const node = (status, ...args) => {
    const result = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', timeout: 300_000 });
    assert.equal(result.status, status, `${args.join(' ')}: ${result.stderr}`);
    return JSON.parse(result.stdout);
  };

  assert.equal(npm(['exec', '--no', '--', 'misfire', '--version'], { cwd, env }), 0);
  assert.ok(!existsSync(join(cwd, 'node_modules/electron/dist')), 'Electron was fetched at install');
  assert.match(readFileSync(join(installed, 'out/renderer/LICENSES.md'), 'utf8'), /Open Font License/i);
  await checkApp(cli, cwd);
  const battle = [cli, 'run', '--ships', '500', '--frames', '20', '--json'];
  assert.equal(node(0, ...battle).hash, node(0, ...battle, '--reference').hash);
  assert.equal(node(0, cli, 'check', 'right.mjs', '--json').ok, true);
  assert.equal(node(1, cli, 'check', 'capped.mjs', '--json').smallestSize, 8193);
  assert.equal(node(0, 'suite.mjs').smallestSize, 8193);
}

/** A repository of the files as they stand, committed or not. */
function snapshot() {
  const folder = join(scratch, 'repository');
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  const git = (...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Misfire', '-c', 'user.email=', '-c', 'commit.gpgSign=false', ...args],
      { cwd: folder },
    );
  git('init', '-q');
  git('add', '.');
  git('commit', '-q', '--no-verify', '-m', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

assert.doesNotMatch(
  readFileSync(join(ROOT, 'package-lock.json'), 'utf8'),
  /"resolved":/,
  'The lock file names a registry',
);
assert.equal(npm(['pack', '--pack-destination', scratch, ...QUIET]), 0);
await checkInstall(
  'tarball',
  join(
    scratch,
    readdirSync(scratch).find((file) => file.endsWith('.tgz')),
  ),
);
await checkInstall('git', snapshot());
console.log('Both installs work.');
