import { isBlank, isLabel, isNumber, looksLikeNumber, readCell, type DecimalMark } from './cells.ts';
import { cleanName, findHeader, sameName } from './header.ts';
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
/** On a tie the earlier wins: a comma may be part of a number, and the others cannot. */
const SEPARATORS = ['\t', ';', '|', ','];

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
    const numbers = cells.filter(looksLikeNumber).length;
    return numbers > 0 && 2 * numbers >= cells.filter((cell) => isNumber(cell) || isLabel(cell)).length;
  });

  const found = findHeader(rows, numeric, hints.names);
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
