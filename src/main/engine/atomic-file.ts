import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { realpath, rename, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../../kernels/base/errors.ts';

export type Content = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

export const temporaryNameFor = (path: string) => `${path}.${randomUUID().slice(0, 8)}.part`;

/** Streams to a temporary file and renames it, so that `path` holds the old content or all of the new. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device such as /dev/null is written to, never replaced.
  if (existing && !existing.isFile()) return pipeline(content, createWriteStream(path));

  const target = existing ? await realpath(path) : path;
  const temporary = temporaryNameFor(target);
  const discard = () => rmSync(temporary, { force: true });
  process.once('exit', discard);
  try {
    await pipeline(content, createWriteStream(temporary, { flags: 'wx', mode: existing?.mode }));
    await rename(temporary, target);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError(`Cannot write ${path}: ${message.replace(/, \w+( '.*)?$/, '')}.`) : error;
  } finally {
    discard();
    process.off('exit', discard);
  }
}
