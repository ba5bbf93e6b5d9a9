import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GpuError } from '../../../kernels/base/errors.ts';
import { cannotOpen, readSession } from '../engine/session/file.ts';
import { BUILD_FOLDER } from '../build-folder.ts';
import { isCase } from '../supervisor/file-kinds.ts';
import { Supervisor } from '../supervisor/supervisor.ts';
import { NoWindow, runElectron } from './electron.ts';

// A parent that holds a channel open, as `npm start` does, takes the app with it however it ends.
process.on('disconnect', () => process.exit());

/** Refuses a bad file here, where it gets one line and an exit status. */
async function checked(file?: string): Promise<string | undefined> {
  if (file === undefined) return undefined;
  if (!isCase(file)) await readSession(file);
  else if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw cannotOpen(file, 'there is no such file.');
  return resolve(file);
}

const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Prints the app's address, and serves it until the process is stopped or the engine is given up on. */
export async function serve(
  file: string | undefined,
  port: number,
  onReady?: (invitation: string) => void,
): Promise<never> {
  const script = join(BUILD_FOLDER, 'engine.js');
  const supervisor = new Supervisor({ node: process.execPath, script, port, file: await checked(file) });
  supervisor.once('ready', (url, invitation) => {
    console.log(url);
    if (process.stderr.isTTY) console.error('Open that address in a browser. Ctrl-C stops Misfire.');
    onReady?.(invitation);
  });
  const [error] = await once(supervisor, 'failed');
  throw error;
}

const OPENERS: Record<string, string> = { darwin: 'open', win32: 'explorer' };

/** Other users can read a browser's command line, so it gets an address that works once, and not the token. */
function openBrowser(invitation: string): void {
  if (!hasDisplay() || process.env.BROWSER === 'none') return;
  spawn(OPENERS[process.platform] ?? 'xdg-open', [invitation], { stdio: 'ignore', detached: true }).on(
    'error',
    () => console.error('No browser could be opened. Open the address above in one.'),
  );
}

/** Opens the desktop window or, where there can be none, says why and serves a browser. */
export async function launch(file?: string): Promise<void> {
  try {
    const path = await checked(file);
    if (!hasDisplay()) throw new NoWindow('There is no display to open a window on.');
    const status = await runElectron(join(BUILD_FOLDER, '../..'), path);
    if (status) throw new GpuError(`The window ended with status ${status}.`);
  } catch (error) {
    if (!(error instanceof NoWindow)) throw error;
    console.error(`misfire: ${error.message} Serving the same app to a browser instead.`);
    await serve(file, 0, openBrowser);
  }
}
