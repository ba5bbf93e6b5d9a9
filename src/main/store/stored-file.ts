import envPaths from 'env-paths';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { describeIssue } from '../../protocol/issue.ts';
import { writeAtomically } from '../engine/atomic-file.ts';

/** Where Misfire keeps what it remembers between starts. */
export const homeFolder = () => resolve(process.env.MISFIRE_HOME || envPaths('misfire', { suffix: '' }).data);

/** A JSON file that other running copies may share. One that cannot be read is never written. */
export class StoredFile<T> {
  #writing: Promise<T | undefined> = Promise.resolve(undefined);
  #complained = false;

  constructor(
    readonly path: string,
    private readonly schema: z.ZodType<T>,
    private readonly complain: (problem: string) => void,
  ) {}

  /** Undefined when the file is missing or unreadable. */
  read(): Promise<T | undefined> {
    return this.#load().catch((error: Error) => this.#report(error));
  }

  /** Applies a change to what the file holds now, and resolves with the result unless that could not be saved. */
  update(change: (stored: T | undefined) => T): Promise<T | undefined> {
    return (this.#writing = this.#writing.then(async () => {
      try {
        const value = change(await this.#load());
        await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
        await writeAtomically(this.path, [`${JSON.stringify(value, null, 2)}\n`]);
        this.#complained = false;
        return value;
      } catch (error) {
        return this.#report(error as Error);
      }
    }));
  }

  /** Resolves once every change made so far is on disk. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  async #load(): Promise<T | undefined> {
    try {
      const { data, error } = this.schema.safeParse(JSON.parse(await readFile(this.path, 'utf8')));
      if (error) throw new Error(describeIssue(error));
      return data;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return undefined;
      if (code)
        throw new Error(`Cannot use ${this.path}, so changes will not outlast this run: ${code}.`, {
          cause: error,
        });
      throw new Error(
        `${this.path} is damaged or from a newer Misfire, and was left as it is. Move it away to start afresh. (${message})`,
        { cause: error },
      );
    }
  }

  #report({ message }: Error): undefined {
    if (!this.#complained) this.complain(message);
    this.#complained = true;
  }
}
