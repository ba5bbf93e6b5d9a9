import { InputError } from '../../../../kernels/base/errors.ts';
import { bare, isLabel, isNumber, looksLikeNumber, quoted } from './cells.ts';

/** How far down a header is looked for by name, past rows that read as data. */
const TITLE_ROWS = 30;

export const cleanName = (cell: string) => bare(cell.replace(/^# /, '')).trim();
export const sameName = (cell: string, name: string) =>
  cleanName(cell).normalize().toLowerCase() === name.trim().normalize().toLowerCase();

const isYear = (cell = '') => /^(19|20)\d\d$/.test(bare(cell));

/** Either guess could drop a value or invent one, so none is made. */
function inDoubt(rows: string[][], index: number, cell: string): InputError {
  const line = index + rows.slice(0, index).flat().join('').split('\n').length;
  return new InputError(
    `Line ${line} could be a header or data, because of ${quoted(bare(cell))}. If it is the header, reword that name, or choose a column by name on the command line; if not, correct it or put a header above it.`,
  );
}

/** Whether a row that reads as data is a header such as `country,2023,2024`. */
function namesYears(rows: string[][], index: number, numeric: number[]): boolean {
  const [row, below] = [rows[index], rows.slice(index + 1)];
  const isNear = (cell = '') => Math.abs(Number(cell) - 2000) < 1000 && /^\d+$/.test(cell.trim());
  if (!below.length || !numeric.every((column) => isYear(row[column]))) return false;
  const years = numeric.map((column) => Number(bare(row[column])));
  const isSeries = years.length > 1 && years.every((year, at) => !at || Math.abs(year - years[at - 1]) === 1);
  const standsOut = numeric.some((column) => !below.some((other) => isNear(other[column])));
  if (!standsOut) return false;
  if (isSeries) return true;
  if (row.some(isLabel)) throw inDoubt(rows, index, row[numeric[0]]);
  return false;
}

/** The header's row, or -1. No row that reads as data is ever above it, unless the header was asked for by name. */
export function findHeader(rows: string[][], numeric: number[], names: string[]): number {
  const holdsName = (row: string[]) => names.some((name) => row.some((cell) => sameName(cell, name)));
  const isData = (row: string[]) =>
    row.length > numeric.at(-1)! &&
    numeric.some((column) => row[column].trim()) &&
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
  if (named >= 0) return named;
  const hasHeader = likeliest >= 0 && numeric.every((column) => isLabel(rows[likeliest][column]));
  if (!hasHeader && firstData >= 0 && namesYears(rows, firstData, numeric)) return firstData;
  if (likeliest < 0 || !numeric.length) return likeliest;

  const header = rows[likeliest];
  const overNumbers = numeric.map((column) => header[column]);
  if (isNumber(header[0]) || overNumbers.every(looksLikeNumber))
    throw inDoubt(rows, likeliest, overNumbers.find(isLabel) ?? header[0]);
  return likeliest;
}
