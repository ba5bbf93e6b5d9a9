import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../../kernels/base/errors.ts';

const READ_BYTES = 1 << 20;

/** Holds a result on disk until it is saved. The file has no name, so even a crash leaves nothing of it behind. */
export class Spool {
  readonly #file: FileHandle;
  #holders = 1;

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async of(content: AsyncIterable<Uint8Array>): Promise<Spool> {
    const path = join(tmpdir(), `misfire-${randomUUID()}`);
    let file: FileHandle | undefined;
    try {
      file = await open(path, 'wx+', 0o600);
      await rm(path);
      for await (const chunk of content) await file.appendFile(chunk);
      return new Spool(file);
    } catch (error) {
      await file?.close();
      const { syscall, message } = error as NodeJS.ErrnoException;
      throw syscall ? new InputError(`Cannot keep the result in the temporary folder: ${message}`) : error;
    }
  }

  /** A read that has begun goes on to the end, even if the spool is released meanwhile. */
  async *read(): AsyncGenerator<Uint8Array> {
    this.#holders++;
    try {
      for (let position = 0; ;) {
        const { buffer, bytesRead } = await this.#file.read(Buffer.allocUnsafe(READ_BYTES), { position });
        if (!bytesRead) return;
        position += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    } finally {
      await this.release();
    }
  }

  async release(): Promise<void> {
    if (--this.#holders === 0) await this.#file.close();
  }
}
