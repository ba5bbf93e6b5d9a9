import { WORKGROUP, workgroupsFor, type Pass } from '../../../../kernels/base/dispatch.ts';
import { submit } from '../../../../kernels/base/readback.ts';
import type { Workspace } from '../../../../kernels/base/workspace.ts';
import { cellBits } from '../../../protocol/table.ts';
import { bytesOf, isFloat, type Layout } from './layout.ts';

/** A float is right when |actual − expected| ≤ absolute + relative × |expected|. NaN matches only NaN. */
export interface Tolerance {
  absolute: number;
  relative: number;
}

export interface Comparison {
  actual: GPUBuffer;
  expected: GPUBuffer;
  layout: Layout;
  /** How many there are; with `count`, the most there can be. */
  elements: number;
  /** A buffer whose first u32 is the live count. */
  count?: GPUBuffer;
  /** The byte at which element 0 starts, in both buffers. */
  offset?: number;
  /** Earlier elements are skipped. */
  from?: number;
  /** One for all columns, or one for each. Without one, floats must match to the bit. */
  tolerance?: Tolerance | Tolerance[];
}

export interface Score {
  /** How many elements are wrong. */
  wrong: number;
  /** The first of them, and the byte in it where it first differs. */
  index: number;
  byte: number;
}

/** Loads of 16 bytes a thread: enough that a buffer which is wrong throughout does not queue on one atomic. */
const LOADS = 16;
const RULE_WORDS = 4;
const RULES = { EXACT: 0, NEAR_F32: 1, NEAR_F16: 2 };

/** The kernel takes elements apart into units of this many bytes. */
export const unitOf = ({ columns }: Layout) =>
  columns.reduce((unit, { type }) => Math.min(unit, bytesOf(type)), 4);

function rulesOf({ layout, tolerance }: Comparison): Uint32Array {
  const unit = unitOf(layout);
  const rules = new Uint32Array((RULE_WORDS * layout.stride) / unit);
  const floats = new Float32Array(rules.buffer);
  layout.columns.forEach((column, index) => {
    const rule = (RULE_WORDS * column.offset) / unit;
    const allowed = Array.isArray(tolerance) ? tolerance[index] : tolerance;
    rules[rule] |= (2 ** cellBits(column) - 1) << (column.firstBit ?? 0);
    if (!allowed || !isFloat(column)) return;
    rules[rule + 1] = column.type === 'f32' ? RULES.NEAR_F32 : RULES.NEAR_F16;
    floats.set([allowed.absolute, allowed.relative], rule + 2);
  });
  return rules;
}

/** A table of scores on the GPU that comparisons add to, so that many frames need one readback. */
export class Tally {
  /** The `Score`s of compare.wgsl. */
  readonly scores: GPUBuffer;
  readonly #compared: Comparison[] = [];
  readonly #slots: number;
  readonly #rows: number;
  readonly #row: GPUBuffer;

  /** A comparison writes to its own slot of row `row[0] % rows`, where `row` is typically the frame counter. */
  constructor(
    readonly space: Workspace,
    { slots = 1, rows = 1, row }: { slots?: number; rows?: number; row?: GPUBuffer } = {},
  ) {
    this.#slots = slots;
    this.#rows = rows;
    this.#row = row ?? space.buffer('row', 4);
    this.scores = space.buffer('scores', 8 * slots * rows);
  }

  /** One dispatch. `marks` gets a bit for each wrong unit from `from` on, and is not cleared first. */
  pass(slot: number, comparison: Comparison, marks?: GPUBuffer): Promise<Pass> {
    const { space } = this;
    const { actual, expected, layout, elements, count, offset = 0, from = 0 } = comparison;
    const unit = unitOf(layout);
    this.#compared[slot] = comparison;
    return space.pass({
      label: `compare ${actual.label}`,
      files: ['compare/compare.wgsl'],
      entry: 'compare',
      constants: { UNIT_BYTES: unit, LOADS, ...RULES },
      bind: {
        range: {
          origin: offset / unit,
          start: (offset + Math.min(from, elements) * layout.stride) / unit,
          stride: layout.stride / unit,
          capacity: elements,
          slot,
          slots: this.#slots,
          rows: this.#rows,
          marking: Number(Boolean(marks)),
        },
        actual,
        expected,
        rules: space.upload('rules', rulesOf(comparison)),
        count: count ?? elements,
        row: this.#row,
        scores: this.scores,
        marks: marks ?? space.buffer('marks', 4),
      },
      // One load more, for a range that starts inside one.
      workgroups: workgroupsFor((Math.max(0, elements - from) * layout.stride) / 16 + 1, WORKGROUP * LOADS),
    });
  }

  /** Scores add up, so clear them before a row is used again. */
  clear(): Promise<void> {
    return submit(this.space.gpu, (commands) => commands.clearBuffer(this.scores));
  }

  /** By row, then slot; undefined where nothing differed. */
  async read(): Promise<(Score | undefined)[][]> {
    const words = await this.space.readWords(this.scores);
    return Array.from({ length: this.#rows }, (_, row) =>
      Array.from({ length: this.#slots }, (_, slot) => {
        const at = 2 * (row * this.#slots + slot);
        if (!words[at]) return undefined;
        const { layout, offset = 0 } = this.#compared[slot];
        const byte = (~words[at + 1] >>> 0) * unitOf(layout) - offset;
        return { wrong: words[at], index: Math.floor(byte / layout.stride), byte: byte % layout.stride };
      }),
    );
  }
}
