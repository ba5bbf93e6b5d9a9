import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, stop, tool } from './steps.js';

const APT = 'apt-get update && apt-get install -y chromium libvulkan1';

/** The system's Chromium, else Playwright's own, if either is installed. A snap hides its software GPU. */
export async function findChromium() {
  const { chromium } = await import('playwright');
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith('/snap/'));
  return [...folders.map((folder) => join(folder, 'chromium')), chromium.executablePath()].find(existsSync);
}

const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** Chromium runs the end-to-end tests, and brings the software GPU. */
export function installChromium() {
  console.error('Installing Chromium…');
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const root = process.getuid?.() === 0;
  const admin =
    root || (process.platform === 'linux' && run('sudo', ['-n', 'true'], { stdio: 'ignore' }) === 0);
  if (isDebian() && admin) {
    const [program, ...args] = [...(root ? [] : ['sudo', '-n']), 'sh', '-c', APT];
    if (run(program, args, options) === 0) return;
  }
  if (
    tool('playwright', ['install', 'chromium', '--no-shell', ...(admin ? ['--with-deps'] : [])], options) ===
    0
  )
    return;
  const command = isDebian() ? `sudo sh -c '${APT}'` : 'npx playwright install --with-deps chromium';
  stop(`Chromium could not be installed. Run this, then try again:\n\n  ${command}\n`);
}
