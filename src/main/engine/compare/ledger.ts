import type { Pass } from '../../../../kernels/base/dispatch.ts';
import type { Workspace } from '../../../../kernels/base/workspace.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { Tally, unitOf, type Comparison } from '../checker/tally.ts';

/** The longest element is a telemetry block. */
const ELEMENT_WORDS = 64;
const HEADER_WORDS = 5;
const ENTRY_WORDS = HEADER_WORDS + 2 * ELEMENT_WORDS;

export interface Entry {
  /** In the latest frame that compared this slot. */
  wrong: number;
  /** The first frame in which it differed, with the words of its first wrong element. */
  first?: { frame: number; wrong: number; index: number; actual: Uint32Array; expected: Uint32Array };
}

/** What the comparisons of any number of frames came to, kept on the GPU: see ledger.wgsl. */
export class Ledger {
  readonly #tally: Tally;
  readonly #entries: GPUBuffer;
  readonly #timeline: GPUBuffer;

  /** The first word of `framesDone` counts the frames, the one being compared included. */
  constructor(
    private readonly space: Workspace,
    private readonly slots: number,
    private readonly framesDone: GPUBuffer,
  ) {
    this.#tally = new Tally(space, { slots });
    this.#entries = space.buffer('ledger', 4 * ENTRY_WORDS * slots);
    this.#timeline = space.buffer('differences by frame', 8 * (LIMITS.frames + 1));
  }

  /** Compares two buffers and enters the result. */
  async probe(slot: number, comparison: Comparison): Promise<Pass[]> {
    return [await this.#tally.pass(slot, comparison), await this.#pass('enter', slot, comparison)];
  }

  /** Ends a frame. The timeline gets this slot's count beside the total. */
  total(slot: number, comparison: Comparison): Promise<Pass> {
    return this.#pass('total', slot, comparison);
  }

  async entries(): Promise<Entry[]> {
    const words = await this.space.readWords(this.#entries);
    return Array.from({ length: this.slots }, (_, slot) => {
      const entry = words.subarray(slot * ENTRY_WORDS);
      const [, latestWrong, framesDone, wrong, index] = entry;
      const [actual, expected] = [0, ELEMENT_WORDS].map((at) =>
        entry.slice(HEADER_WORDS + at, HEADER_WORDS + at + ELEMENT_WORDS),
      );
      const first = framesDone ? { frame: framesDone - 1, wrong, index, actual, expected } : undefined;
      return { wrong: latestWrong, first };
    });
  }

  /** Two words a frame. */
  timeline(frames: number): Promise<Uint32Array> {
    return this.space.readWords(this.#timeline, 2 * frames);
  }

  #pass(entry: string, slot: number, { actual, expected, layout }: Comparison): Promise<Pass> {
    return this.space.pass({
      label: `${entry} ${actual.label}`,
      files: ['compare/ledger.wgsl'],
      entry,
      constants: { ELEMENT_WORDS, SLOTS: this.slots },
      bind: {
        probe: { slot, units: layout.stride / unitOf(layout), words: layout.stride / 4 },
        frames_done: this.framesDone,
        actual,
        expected,
        scores: this.#tally.scores,
        entries: this.#entries,
        timeline: this.#timeline,
      },
      workgroups: 1,
    });
  }
}
