import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../../kernels/base/errors.ts';
import { writeAtomically, type Content } from '../engine/atomic-file.ts';

type Paths = (string | undefined)[];

/** The same for every name of one file, links included. */
function identity(path: string): string {
  const file = path === '-' ? undefined : statSync(path, { throwIfNoEntry: false, bigint: true });
  return file ? `${file.dev}:${file.ino}` : resolve(path);
}

/** Refuses, before any work is done, outputs that cannot be written or would replace an input or each other. */
export function checkOutputs(outputs: Paths, inputs: Paths = []): void {
  const taken = new Set(
    inputs.filter((path) => path !== undefined && path !== '-').map((path) => identity(path!)),
  );
  for (const path of outputs.filter((path) => path !== undefined)) {
    if (path !== '-') {
      try {
        accessSync(
          `${dirname(path)}/`,
          statSync(path, { throwIfNoEntry: false })?.isFile() === false ? 0 : constants.W_OK,
        );
      } catch {
        throw new InputError(`Cannot write ${path}: its folder is missing or read-only.`);
      }
      if (!path || statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
        throw new InputError(`Cannot write "${path}": expected the name of a file.`);
      }
    }
    if (taken.has(identity(path))) throw new InputError(`${path} is already an input or another output.`);
    taken.add(identity(path));
  }
}

/** Writes a file atomically, or standard output for `-`. */
export async function writeOutput(path: string, content: Content): Promise<void> {
  if (path !== '-') return writeAtomically(path, content);
  for await (const chunk of content) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Prints a command's result: on standard error if one of its `outputs` has taken standard output. */
export function report(json: boolean | undefined, result: unknown, text: string, outputs: Paths = []): void {
  (outputs.includes('-') ? process.stderr : process.stdout).write(
    `${json ? JSON.stringify(result) : text}\n`,
  );
}

const BAR_WIDTH = 30;

/** Draws a bar on a terminal's standard error. Call it with a share from 0 to 1; 1 wipes it. */
export function progressBar(label: string): (done: number) => void {
  let shown = 0;
  return (done) => {
    const percent = Math.floor(done * 100);
    if (!process.stderr.isTTY || percent === shown) return;
    shown = percent;
    const bar = '█'.repeat(Math.round(Math.min(1, done) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(`\r\x1b[K${done < 1 ? `${label} ${bar} ${percent}%` : ''}`);
  };
}
