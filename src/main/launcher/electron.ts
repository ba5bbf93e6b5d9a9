import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { HANDOVER_VARIABLE, STARTED, type Handover } from './handover.ts';

/** Its message says why there can be no window. */
export class NoWindow extends Error {}

const load = createRequire(import.meta.url);

/** Gathers a child's standard error, and resolves when it ends. The child does not outlive this process. */
async function outcome(child: ChildProcess): Promise<{ status: number | string; errors: string }> {
  let errors = '';
  child.stderr!.on('data', (text) => (errors = (errors + text).slice(-16_384)));
  process.once('exit', () => child.kill());
  const [code, signal] = await once(child, 'close').catch(({ code }) => [code]);
  return { status: code ?? signal, errors };
}

/** The path of Electron's binary, which its npm package does not hold. */
async function fetchElectron(): Promise<string> {
  const folder = dirname(load.resolve('electron'));
  if (
    !process.env.ELECTRON_OVERRIDE_DIST_PATH &&
    !['path.txt', 'dist'].every((name) => existsSync(join(folder, name)))
  ) {
    console.error('Downloading Electron, for this first launch only…');
    const installer = spawn(process.execPath, [join(folder, 'install.js')], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const { status, errors } = await outcome(installer);
    const reason = /^\w*Error.*/m.exec(errors)?.[0] ?? `status ${status}`;
    if (status) throw new NoWindow(`Electron could not be downloaded (${reason}).`);
  }
  return load('electron');
}

function explain(status: number | string, errors: string): string {
  if (/running as root/i.test(errors)) return 'Electron cannot use its sandbox as root.';
  if (/SUID sandbox|No usable sandbox/i.test(errors)) {
    return 'This system does not let Electron set up its sandbox, as on Ubuntu 24.04. Misfire never turns the sandbox off.';
  }
  return `Electron could not start (${errors.trim().split('\n').at(-1) || status}).`;
}

/** Runs the desktop app in `appFolder` until it quits, and resolves with its exit status. */
export async function runElectron(appFolder: string, file?: string): Promise<number | string> {
  const handover: Handover = { node: process.execPath, launcherPid: process.pid, file };
  const electron = spawn(await fetchElectron(), [appFolder], {
    stdio: ['ignore', 'pipe', 'pipe'],
    // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, [HANDOVER_VARIABLE]: JSON.stringify(handover) },
  });
  let started = false;
  electron.stdout.on('data', (text) => (started ||= String(text).includes(STARTED)));
  electron.stderr.on('data', (text) => started && process.stderr.write(text));
  const { status, errors } = await outcome(electron);
  if (status && !started) throw new NoWindow(explain(status, errors));
  if (!started) console.error('Misfire is already open; its window was brought to the front.');
  return status;
}
