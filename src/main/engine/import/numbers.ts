import { InputError } from '../../../../kernels/base/errors.ts';
import { isEmpty, quoted, readCell, type DecimalMark } from './cells.ts';
import type { Layout } from './layout.ts';

interface Sighting {
  line: number;
  cell: string;
}

const WITH_POINT = /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/;
const MARK_NAMES = { '.': 'point', ',': 'comma' };

/** Collects one column. What 1,234 means is settled only at the end, by what the rest of the column proves. */
export class NumberColumn {
  empty = 0;
  mark: DecimalMark | undefined;
  #values = new Float64Array(1024);
  #length = 0;
  #proof?: Sighting;
  readonly #doubts: Partial<Record<DecimalMark, Sighting & { rows: number[] }>> = {};

  constructor(
    readonly title: string,
    /** Whether an empty cell keeps its place, as NaN. */
    readonly keepsEmpty: boolean,
    given?: DecimalMark,
  ) {
    this.mark = given;
  }

  add(cell: string, line: number): void {
    if (this.mark === '.' && WITH_POINT.test(cell)) return this.#push(Number(cell));
    const reading = readCell(cell);
    if (!reading) {
      if (!isEmpty(cell)) throw this.#refusal({ line, cell }, 'is not a number.');
      this.empty++;
      return this.keepsEmpty ? this.#push(NaN) : undefined;
    }
    const { value, proves, doubt } = reading;
    if (doubt) (this.#doubts[doubt] ??= { line, cell, rows: [] }).rows.push(this.#length);
    if (proves && !this.mark) [this.mark, this.#proof] = [proves, { line, cell }];
    if (proves && proves !== this.mark) {
      const other = this.#proof
        ? `line ${this.#proof.line} has ${quoted(this.#proof.cell)}`
        : 'the other was asked for';
      throw this.#refusal({ line, cell }, `needs a decimal ${MARK_NAMES[proves]}, but ${other}.`);
    }
    this.#push(value);
  }

  finish({ separator, marks }: Layout): Float64Array {
    if (this.#length === (this.keepsEmpty ? this.empty : 0))
      throw new InputError(`Every cell of ${this.title} is empty.`);
    const doubt = this.#doubts[','] ?? this.#doubts['.'];
    if (!this.mark && doubt) {
      // Semicolons come from the places that write 1.234 for a thousand. Elsewhere a lone point is decimal.
      const pointIsSafe = separator === ',' || (separator !== ';' && !marks.has(','));
      if (marks.size === 1 && (marks.has('.') || separator === ';')) [this.mark] = marks;
      else if (!this.#doubts[','] && pointIsSafe) this.mark = '.';
      else {
        const { value } = readCell(doubt.cell)!;
        const fix = 'Say which mark is decimal with --decimal point or --decimal comma.';
        throw this.#refusal(doubt, `could be ${value} or ${Math.round(value * 1000)}. ${fix}`);
      }
    }
    const thousands = this.#doubts[this.mark === '.' ? ',' : '.']?.rows ?? [];
    for (const row of thousands) this.#values[row] = Math.round(this.#values[row] * 1000);
    return this.#values.subarray(0, this.#length);
  }

  #push(value: number): void {
    if (this.#length === this.#values.length) {
      const grown = new Float64Array(2 * this.#length);
      grown.set(this.#values);
      this.#values = grown;
    }
    this.#values[this.#length++] = value;
  }

  #refusal({ line, cell }: Sighting, reason: string): InputError {
    return new InputError(`Line ${line}, ${this.title}: ${quoted(cell.trim())} ${reason}`);
  }
}
