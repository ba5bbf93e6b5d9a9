import { z } from 'zod';

export type CellType = 'u8' | 'u32' | 'i32' | 'f16' | 'f32';

export interface TableColumn {
  /** Such as `position.x`; empty when an element is one number. */
  name: string;
  type: CellType;
  /** The width of a bit field. */
  bits?: number;
}

export interface TableInfo {
  name: string;
  columns: TableColumn[];
  rows: number;
  /** Whether its pages carry expected values. */
  compared: boolean;
}

/** Consecutive rows. Each array has an entry for every cell, row by row; values are bit patterns. */
export interface TablePage {
  first: number;
  rows: number;
  actual: Uint32Array;
  expected: Uint32Array | null;
  /** 1 where the checker rejects the cell. Floats may differ and still be right. */
  wrong: Uint8Array;
}

export const MAX_PAGE_ROWS = 256;
export const rowSchema = z
  .int()
  .min(0)
  .max(2 ** 32);
/** Spread this into the parameters of a call that gives a page. */
export const pageShape = { first: rowSchema, count: z.int().min(1).max(MAX_PAGE_ROWS) };

const word = new Uint32Array(1);
const float = new Float32Array(word.buffer);

function halfValue(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const finite = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
}

export function cellValue(type: CellType, bits: number): number {
  if (type === 'f16') return halfValue(bits);
  word[0] = bits;
  return type === 'f32' ? float[0] : type === 'i32' ? bits | 0 : bits;
}

/** Whole numbers in full, and other floats in the fewest digits that tell them from their neighbours. */
export function numberText(value: number): string {
  if (Math.fround(value) !== value || (Number.isInteger(value) && Math.abs(value) < 2 ** 53))
    return `${value}`;
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return Math.abs(value) < 2 ** 53 ? `${Number(value.toPrecision(digits))}` : value.toPrecision(digits);
}

export const cellBits = ({ type, bits }: TableColumn) => bits ?? Number(type.slice(1));

export function cellText(column: TableColumn, bits: number, hex = false): string {
  if (!hex) return numberText(cellValue(column.type, bits));
  const width = cellBits(column);
  const digits = (bits % 2 ** width).toString(16).toUpperCase();
  return `0x${digits.padStart(Math.ceil(width / 4), '0')}`;
}
