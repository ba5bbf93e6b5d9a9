import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

/** npm runs tests and benchmarks from the root of the checkout. */
export const CLI = resolve('out/main/cli.js');

interface StartOptions {
  cli?: string;
  env?: NodeJS.ProcessEnv;
}

/** Starts the built `misfire` with its settings in `home`. It ends with this process at the latest. */
export function startMisfire(home: string, args: string[], { cli = CLI, env }: StartOptions = {}) {
  if (!existsSync(cli)) throw new Error('Run npm run build first.');
  const child = spawn(process.execPath, [cli, ...args], {
    env: { ...process.env, MISFIRE_HOME: home, BROWSER: 'none', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let errors = '';
  child.stderr!.on('data', (text) => (errors += text));
  const lines = createInterface(child.stdout!)[Symbol.asyncIterator]();
  const exited = once(child, 'close').then(([status]) => status as number | null);
  return {
    pid: child.pid!,
    /** Undefined if it ended without one. */
    nextLine: async (): Promise<string | undefined> => (await lines.next()).value,
    /** Standard error so far. */
    errors: () => errors,
    exited,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

/** Runs `misfire serve`, and resolves once its engine is ready. */
export async function serve(home: string, args: string[] = []) {
  const misfire = startMisfire(home, ['serve', ...args]);
  const url = await misfire.nextLine();
  if (url) return { ...misfire, url };
  await misfire.exited;
  throw new Error(`misfire serve did not start: ${misfire.errors()}`);
}
