// These run before anything is installed, so they import only from Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function stop(message) {
  console.error(`misfire: ${message}`);
  process.exit(1);
}

/** Runs a program in the checkout, and gives its exit status. */
export const run = (program, args, options) =>
  spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status ?? 1;

export const must = (status) => status && process.exit(status);

/** npm is a batch file on Windows, so its script is run directly. */
export function npm(args, options) {
  if (!process.env.npm_execpath) stop('Run this through npm, as in `npm start`.');
  return run(process.execPath, [process.env.npm_execpath, ...args], options);
}

/** Runs the command of an installed package. */
export function tool(name, args, options) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, bin[name]), ...args], options);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop(`Node 20.19 or later is needed, and this is ${process.version}.`);
}

/** True when every package in the lock file that this system needs is there in its version. */
function hasDependencies() {
  const read = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
  return Object.entries(read('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      optional ||
      (existsSync(join(ROOT, path, 'package.json')) && read(join(path, 'package.json')).version === version),
  );
}

/** Installs the dependencies if they are missing or out of date, and builds. */
export function build() {
  checkNode();
  // Standard output is kept for the app's address.
  const quietly = { stdio: ['ignore', 2, 2] };
  if (!hasDependencies()) {
    console.error('Installing dependencies…');
    must(
      npm(
        ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
        quietly,
      ),
    );
  }
  must(tool('electron-vite', ['build', '--logLevel', 'warn'], quietly));
}
