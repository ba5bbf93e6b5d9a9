import { isBlank, isLabel, isNumber, readCell, type DecimalMark } from './cells.ts';
import { NO_SEPARATOR, splitRows } from './rows.ts';

/** How a table sits in a file, judged from its first rows. Every later row is held to it. */
export interface Layout {
  separator: string;
  /** One for each column; empty where the file gives none. */
  names: string[];
  /** Rows before the data: titles, then the header if there is one. */
  skipped: number;
  /** The fewest cells that a row may have. */
  needed: number;
  /** The columns that hold mostly numbers. */
  numeric: number[];
  /** The decimal marks that the first rows prove, in any column. */
  marks: Set<DecimalMark>;
}

export interface LayoutHints {
  /** Names that the header is expected to hold. */
  names: string[];
  /** The table has at least this many columns. */
  columns: number;
  decimal?: DecimalMark;
}

const SAMPLE_ROWS = 500;
/** How far down a header is looked for by name, past rows that read as data. */
const TITLE_ROWS = 30;
/** On a tie the earlier wins: a comma may be part of a number, and the others cannot. */
const SEPARATORS = ['\t', ';', '|', ','];

const cleanName = (cell: string) => cell.replace(/^# /, '').trim();
export const sameName = (cell: string, name: string) =>
  cleanName(cell).normalize().toLowerCase() === name.trim().normalize().toLowerCase();
const filledWidth = (row: string[]) => row.findLastIndex((cell) => cell.trim()) + 1;

function commonest(numbers: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Whether lines such as "1,5" are one number each, not two. */
function isOneColumn(lines: string[], hints: LayoutHints): boolean {
  const first = lines.findIndex(isNumber);
  if (first < 0 || hints.columns > 1) return false;
  const header = lines.slice(0, first).findLast(isLabel);
  const body = lines.slice(first);
  if (body.some((line) => line.includes(',') && !isNumber(line))) return false;
  if (header !== undefined)
    return !header.includes(',') || hints.names.some((name) => sameName(header, name));
  return hints.decimal === ',' || body.some((line) => isNumber(line) && !line.includes(','));
}

/** The separator that leaves the most text standing as numbers. */
function findSeparator(rowsBy: (separator: string) => string[][], hints: LayoutHints): string {
  const lines = rowsBy(NO_SEPARATOR).map(([line]) => line);
  const declared = /^sep=([\t;|,])$/i.exec(lines[0] ?? '');
  if (declared) return declared[1];
  const scores = SEPARATORS.map((separator) =>
    rowsBy(separator)
      .filter((row) => row.length > 1)
      .flat()
      .reduce((sum, cell) => sum + (isNumber(cell) ? cell.length : 0.001), 0),
  );
  const best = scores.some(Boolean) ? SEPARATORS[scores.indexOf(Math.max(...scores))] : ',';
  return best === ',' && isOneColumn(lines, hints) ? NO_SEPARATOR : best;
}

/** The header's row, or -1. No row that reads as data is ever above it, unless the header was asked for by name. */
function findHeader(rows: string[][], numeric: number[], { names }: LayoutHints): number {
  const holdsName = (row: string[]) => names.some((name) => row.some((cell) => sameName(cell, name)));
  const isData = (row: string[]) =>
    row.length > numeric.at(-1)! &&
    numeric.some((column) => isNumber(row[column])) &&
    !numeric.some((column) => isLabel(row[column]));
  const firstData = rows.findIndex(isData);
  const above = firstData < 0 ? rows : rows.slice(0, firstData);

  // pandas writes ",0,1" above columns that have no names.
  const [top] = rows;
  if (top.length > 1 && top.every((cell, column) => cell === (column ? `${column - 1}` : ''))) return 0;

  const rank = (row: string[]) => {
    const labels = row.filter(isLabel);
    const hasDigits = labels.some((label) => /\d/.test(label));
    if (!labels.length || (hasDigits && row.some(isNumber))) return 0;
    return labels.length + (holdsName(row) ? 0.5 : 0) + (hasDigits ? 0 : 0.25);
  };
  const ranks = above.map(rank);
  const best = Math.max(0, ...ranks);
  const likeliest = !best ? -1 : firstData < 0 ? ranks.indexOf(best) : ranks.lastIndexOf(best);
  if (likeliest >= 0 && holdsName(rows[likeliest])) return likeliest;
  const named = rows.findIndex(
    (row, index) => index < TITLE_ROWS && holdsName(row) && (index === 0 || !isData(row)),
  );
  return named < 0 ? likeliest : named;
}

/** Undefined when the file holds nothing. `head` is its start, or all of it. */
export function findLayout(head: string, moreToCome: boolean, hints: LayoutHints): Layout | undefined {
  const rowsBy = (separator: string) => splitRows(head, separator, moreToCome).data.slice(0, SAMPLE_ROWS);
  const separator = findSeparator(rowsBy, hints);
  const rows = rowsBy(separator);
  if (rows.every(isBlank)) return undefined;

  const withNumbers = rows.filter((row) => row.some(isNumber));
  const usualWidth = commonest(withNumbers.map((row) => row.length).reverse()) ?? 1;
  const numeric = Array.from({ length: usualWidth }, (_, column) => column).filter((column) => {
    const cells = withNumbers.map((row) => row[column]);
    return cells.some(isNumber) && cells.filter(isNumber).length >= cells.filter(isLabel).length;
  });

  const found = findHeader(rows, numeric, hints);
  const header = rows[found] ?? [];
  const isTitle =
    filledWidth(header) === 1 && usualWidth > 1 && !hints.names.some((name) => sameName(header[0], name));
  const names = found < 0 || isTitle ? Array<string>(usualWidth).fill('') : header.map(cleanName);
  const marks = withNumbers.flat().flatMap((cell) => readCell(cell)?.proves ?? []);
  return {
    separator,
    names,
    skipped: found + 1,
    needed: filledWidth(names) || (commonest(withNumbers.map(filledWidth)) ?? 1),
    numeric: numeric.filter((column) => column < names.length),
    marks: new Set(marks),
  };
}
