import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const CHROMIUM_ARGS = [
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-first-run',
  '--no-pings',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** The system's Chromium, else Playwright's own. */
export const chromiumPath = () =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync) ?? chromium.executablePath();

/** Runs the built `misfire serve`, with its settings in `home`. */
export async function serve(home: string, args: string[] = []) {
  const child = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), 'serve', ...args], {
    env: { ...process.env, MISFIRE_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error('misfire serve did not start. Run npm run build first.');
  return {
    url: url as string,
    pid: child.pid!,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
