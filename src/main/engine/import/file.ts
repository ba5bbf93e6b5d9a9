import { createReadStream, statSync } from 'node:fs';
import { InputError } from '../../../../kernels/base/errors.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { tooLarge } from './rows.ts';
import { readTable, type Table, type TableOptions } from './table.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

/** Reads a file, or standard input for `-`. `onProgress` is given a share from 0 to 1. */
export async function readTableFile(
  path: string,
  options: TableOptions,
  onProgress: (done: number) => void,
): Promise<Table> {
  async function* bytes() {
    if (path === '-') return yield* process.stdin;
    const { size } = statSync(path);
    if (size > LIMITS.csvBytes) throw tooLarge();
    const stream = createReadStream(path);
    for await (const chunk of stream) {
      yield chunk;
      if (size) onProgress(stream.bytesRead / size);
    }
  }
  try {
    return await readTable(bytes(), options);
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall && !(error instanceof InputError)) throw error;
    throw new InputError(`${path === '-' ? 'Standard input' : path}: ${REASONS[code] ?? message}`);
  } finally {
    onProgress(1);
  }
}
