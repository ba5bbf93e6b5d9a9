import type { Pass } from '../../../../kernels/base/dispatch.ts';
import { reflect } from '../../../../kernels/base/reflect.ts';
import { Workspace, type BoundPass, type PassOptions } from '../../../../kernels/base/workspace.ts';
import { layoutOf, plainLayout, type Layout } from '../checker/layout.ts';

export interface Snapshot {
  name: string;
  layout: Layout;
  writable: boolean;
  changed: boolean;
  truncated: boolean;
  words: Uint32Array;
}

export interface TracedStep {
  label: string;
  entry: string;
  comment: string;
  files: readonly string[];
  buffers: Snapshot[];
}

/** These bound the memory that a trace takes, whatever the size of the input. */
const KEPT_WORDS = 2 ** 18;
const KEPT_STEPS = 48;
const MOST_COLUMNS = 16;

const bytesOf = (words: Uint32Array) => Buffer.from(words.buffer, words.byteOffset, words.byteLength);
export const sameWords = (a: Uint32Array, b: Uint32Array) => bytesOf(a).equals(bytesOf(b));

function commentOn(entry: string, texts: string[]): string {
  const declaration = new RegExp(`((?://.*\\n)*)@compute.*\\s+fn ${entry}\\(`);
  const text = texts.find((text) => declaration.test(text)) ?? '';
  const lines = declaration.exec(text)?.[1] || /^(\/\/.*\n)*/.exec(text)![0];
  return lines.replaceAll('//', '').replace(/\s+/g, ' ').trim();
}

/** Runs passes one at a time, and keeps a copy of each one's storage buffers after it. */
export class TracingWorkspace extends Workspace {
  readonly steps: TracedStep[] = [];
  /** By `encode`, which stays the same when a stage hands out a copy of a pass. */
  readonly #built = new Map<Pass['encode'], PassOptions>();
  readonly #latest = new Map<GPUBuffer, Uint32Array>();

  override async pass(options: PassOptions): Promise<BoundPass> {
    const pass = await super.pass(options);
    this.#built.set(pass.encode, options);
    return pass;
  }

  override async run(passes: readonly Pass[]): Promise<void> {
    for (const pass of passes) {
      const options = this.#built.get(pass.encode);
      await (options && this.steps.length < KEPT_STEPS ? this.#trace(pass, options) : super.run([pass]));
    }
  }

  async #trace(pass: Pass, { label, files, entry, bind }: PassOptions): Promise<void> {
    const texts = files.map((file) => this.source(file));
    const variables = reflect(texts.join('\n')).storage.filter(({ name }) => bind[name] instanceof GPUBuffer);
    const buffers = variables.map(({ name }) => bind[name] as GPUBuffer);
    const copies = () => Promise.all(buffers.map((buffer) => this.#copy(buffer)));
    const before = await copies();
    await super.run([pass]);
    const after = await copies();
    const snapshots = variables.map(({ name, type, access }, index) => {
      const layout = layoutOf(type);
      const isTabular =
        layout.columns.length > 0 && layout.columns.length <= MOST_COLUMNS && layout.stride > 0;
      return {
        name,
        layout: isTabular ? layout : plainLayout('u32'),
        writable: access === 'read_write',
        changed: after[index] !== before[index],
        truncated: buffers[index].size > 4 * KEPT_WORDS,
        words: type.isArray || type.isStruct ? after[index] : after[index].subarray(0, type.size / 4),
      };
    });
    this.steps.push({ label, entry, comment: commentOn(entry, texts), files, buffers: snapshots });
  }

  /** The same array as last time if nothing has changed. */
  async #copy(buffer: GPUBuffer): Promise<Uint32Array> {
    const words = await this.readWords(buffer, Math.min(KEPT_WORDS, buffer.size / 4));
    const latest = this.#latest.get(buffer);
    if (latest && sameWords(latest, words)) return latest;
    this.#latest.set(buffer, words);
    return words;
  }
}
