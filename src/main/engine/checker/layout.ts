import type { ArrayInfo, StructInfo, TemplateInfo, TypeInfo } from 'wgsl_reflect';
import { cellBits, type CellType, type TableColumn } from '../../../protocol/table.ts';

export interface Column extends TableColumn {
  /** In bytes from the start of the element. */
  offset: number;
  /** With `bits`, a field of a u32 or i32. */
  firstBit?: number;
  atomic?: boolean;
}

/** One element of a buffer. Bytes that no column covers are padding, and are never compared. */
export interface Layout {
  stride: number;
  columns: Column[];
}

export const bytesOf = (type: CellType) => cellBits({ name: '', type }) / 8;

export const isFloat = ({ type }: Column) => type === 'f32' || type === 'f16';

/** Numbers of one type, side by side: one for each name. */
export const plainLayout = (type: CellType, names: readonly string[] = ['']): Layout => ({
  stride: names.length * bytesOf(type),
  columns: names.map((name, index) => ({ name, type, offset: index * bytesOf(type) })),
});

const SHORTHANDS: Record<string, CellType> = { u: 'u32', i: 'i32', f: 'f32', h: 'f16' };
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The type of the numbers in a scalar, atomic, vector or matrix. */
function cellTypeOf(type: TypeInfo): CellType {
  const { format } = type as TemplateInfo;
  return format ? cellTypeOf(format) : (SHORTHANDS[type.name.at(-1)!] ?? (type.name as CellType));
}

/** Every number in a WGSL type, in order, named from `name` on. */
export function columnsOf(type: TypeInfo, name: string, offset: number): Column[] {
  const member = (part: string) => (name ? `${name}.${part}` : part);
  if (type.isStruct)
    return (type as StructInfo).members.flatMap((of) =>
      columnsOf(of.type, member(of.name), offset + of.offset),
    );
  if (type.isArray) {
    const { format, count, stride } = type as ArrayInfo;
    return range(count).flatMap((index) => columnsOf(format, `${name}[${index}]`, offset + index * stride));
  }
  const cell = cellTypeOf(type);
  const [, columns = 1, rows] = /^(?:vec|mat(\d)x)(\d)/.exec(type.name) ?? [];
  if (!rows) return [{ name, type: cell, offset, ...(type.name === 'atomic' && { atomic: true }) }];
  const padded = rows === '2' ? 2 : 4;
  return range(Number(columns)).flatMap((column) =>
    range(Number(rows)).map((row) => ({
      name: columns === 1 ? member('xyzw'[row]) : `${name}[${column}][${row}]`,
      type: cell,
      offset: offset + (column * padded + row) * bytesOf(cell),
    })),
  );
}

/** The layout of an array's element, or of any other WGSL type as a single element. */
export function layoutOf(type: TypeInfo): Layout {
  const { format, stride } = type as ArrayInfo;
  return type.isArray
    ? { stride, columns: columnsOf(format, '', 0) }
    : { stride: type.size, columns: columnsOf(type, '', 0) };
}

/** A cell's bit pattern. A signed bit field is widened to 32 bits. */
export function cellAt(
  view: DataView,
  element: number,
  { type, offset, firstBit = 0, bits = 32 }: Column,
): number {
  if (type === 'u8') return view.getUint8(element + offset);
  if (type === 'f16') return view.getUint16(element + offset, true);
  const top = view.getUint32(element + offset, true) << (32 - firstBit - bits);
  return (type === 'i32' ? top >> (32 - bits) : top >>> (32 - bits)) >>> 0;
}
