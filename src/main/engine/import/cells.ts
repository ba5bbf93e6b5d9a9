export type DecimalMark = '.' | ',';

export interface Reading {
  value: number;
  /** The decimal mark that this spelling proves, if it proves one. */
  proves?: DecimalMark;
  /** Set for 1,234 and 1.234: `value` takes this mark as decimal, but it may separate thousands. */
  doubt?: DecimalMark;
}

const EMPTY = /^(|na|n\/a|null|none|<na>|#n\/a|#(div\/0|value|ref|num|null)!|#name\?)$/i;
const NON_FINITE = /^([+-]?)(?:(inf|infinity|∞)|nan)$/i;
const UNGROUPED = /^[+-]?(?:\d+(?:([.,])\d*)?|([.,])\d+)(?:e[+-]?\d+)?$/i;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
// A plain space is left out: "100 200" is as likely two numbers as one.
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’\u00a0\u202f\u2009])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;

const AROUND_A_NUMBER = /^[<>≤≥~$€£¥(]+|\s|[%€)]$|\p{L}{1,3}$/gu;

/** A quote that follows a space, as in `1, "2"`, is left in the cell by the parser. */
export function bare(cell: string): string {
  const text = cell.trim();
  return text[0] === '"' && text.at(-1) === '"' ? text.slice(1, -1) : text;
}

/** Also true of what spreadsheets, R and databases write where there is no value. */
export const isEmpty = (cell: string) => EMPTY.test(bare(cell));

/** Undefined when the cell is not a number. */
export function readCell(cell: string): Reading | undefined {
  const text = bare(cell).replace('−', '-');
  const ungrouped = UNGROUPED.exec(text);
  if (ungrouped) {
    const mark = (ungrouped[1] ?? ungrouped[2]) as DecimalMark | undefined;
    const value = Number(mark === ',' ? text.replace(',', '.') : text);
    return DOUBTFUL.test(text) ? { value, doubt: mark } : { value, proves: mark };
  }
  const grouped = GROUPED.exec(text);
  if (grouped) {
    const [, whole, separator, mark, fraction = '0'] = grouped;
    const proves = (mark ?? { '.': ',', ',': '.' }[separator]) as DecimalMark | undefined;
    return { value: Number(`${whole.replaceAll(separator, '')}.${fraction}`), proves };
  }
  const nonFinite = NON_FINITE.exec(text);
  return nonFinite ? { value: nonFinite[2] ? Number(`${nonFinite[1]}Infinity`) : NaN } : undefined;
}

export const isNumber = (cell = '') => readCell(cell) !== undefined;
/** Also true of `$5`, `<0.1` and `2 kg`, which are never read but were not meant as text. */
export const looksLikeNumber = (cell = '') =>
  isNumber(cell) || (/\d/.test(cell) && isNumber(bare(cell).replace(AROUND_A_NUMBER, '')));
export const isLabel = (cell = '') => !isEmpty(cell) && !isNumber(cell);
export const isBlank = (row: string[]) => row.every((cell) => !cell.trim());

/** A user's text for a one-line message: short, quoted, and with control characters escaped. */
export const quoted = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
