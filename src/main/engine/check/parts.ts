import { types } from 'node:util';
import type { ArrayInfo, StructInfo, TypeInfo } from 'wgsl_reflect';
import { cellValue, type CellType } from '../../../protocol/table.ts';
import { bytesOf, cellAt, columnsOf, isFloat, plainLayout, type Layout } from '../checker/layout.ts';
import { isPadding, rawBytes } from './packing.ts';

/** A run of like elements in a variable. A struct has one for each array in it, and one for its other members. */
export interface Part {
  /** The array's member name; empty when the part is the whole variable, or the rest of a struct. */
  member: string;
  offset: number;
  layout: Layout;
  elements: number;
  /** Set when the case's typed array leaves out padding that WGSL has; `layout` is then the typed array's. */
  unpadded?: Layout;
}

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The bytes of an element that hold numbers. */
export const denseBytes = ({ columns }: Layout) => columns.reduce((sum, { type }) => sum + bytesOf(type), 0);

/** The bytes of an element up to the end of its last number. */
export const usedBytes = ({ columns }: Layout) =>
  (columns.at(-1)?.offset ?? 0) + bytesOf(columns.at(-1)?.type ?? 'u8');

export function cellTypeOf(value: unknown): CellType | undefined {
  if (types.isFloat32Array(value)) return 'f32';
  if (types.isUint32Array(value)) return 'u32';
  return types.isInt32Array(value) ? 'i32' : undefined;
}

/** Floats kept in integers, as atomics force, still get a tolerance; integers kept in floats stay exact. */
function retyped(layout: Layout, type: CellType | undefined): Layout {
  const differs = layout.columns.every((of) => bytesOf(of.type) === 4 && isFloat(of) !== (type === 'f32'));
  return type && differs
    ? { ...layout, columns: layout.columns.map((column) => ({ ...column, type })) }
    : layout;
}

function hasDataInPadding({ stride, columns }: Layout, bytes: Uint8Array): boolean {
  const covered = new Uint8Array(stride);
  for (const { offset, type } of columns) covered.fill(1, offset, offset + bytesOf(type));
  return bytes.some((byte, at) => byte !== 0 && !covered[at % stride]);
}

function arrayPart(
  type: ArrayInfo,
  member: string,
  offset: number,
  all: Uint8Array,
  value: unknown,
  size: number,
): Part {
  const { stride, count, format } = type;
  const bytes = all.subarray(offset, count ? offset + count * stride : undefined);
  const whole = { stride, columns: columnsOf(format, member, 0) };
  const layout = retyped(whole, cellTypeOf(value));
  const rest = bytes.length % stride;
  const padded = denseBytes(whole) < stride;
  const cutShort = rest > 0 && rest < usedBytes(whole);
  const dense =
    padded && rawBytes(value) && bytes.length === size * denseBytes(whole) && hasDataInPadding(whole, bytes);
  if (!cutShort && !dense) return { member, offset, layout, elements: Math.ceil(bytes.length / stride) };

  // These bytes are not whole elements, so ignoring the padding would ignore some of the case's numbers.
  const { type: first } = layout.columns[0];
  const flat = plainLayout(bytes.length % bytesOf(first) ? 'u8' : (cellTypeOf(value) ?? first), [member]);
  return {
    member,
    offset,
    layout: flat,
    elements: bytes.length / flat.stride,
    unpadded: padded ? whole : undefined,
  };
}

/** How to read `bytes`, which is the case's `value` for a variable of this type at this size. */
export function partsOf(type: TypeInfo, bytes: Uint8Array, value: unknown, size: number): Part[] {
  if (type.isArray) return [arrayPart(type as ArrayInfo, '', 0, bytes, value, size)];
  const members = type.isStruct ? (type as StructInfo).members : [{ name: '', offset: 0, type }];
  const columns = members
    .filter((of) => !of.type.isArray)
    .flatMap((of) => columnsOf(of.type, of.name, of.offset));
  const valueOf = (name: string) =>
    rawBytes(value)
      ? members.length === 1
        ? value
        : undefined
      : (value as Record<string, unknown> | undefined)?.[name];
  const arrays = members
    .filter((of) => of.type.isArray)
    .map(({ type, name, offset }) => arrayPart(type as ArrayInfo, name, offset, bytes, valueOf(name), size));
  const layout = { columns, stride: usedBytes({ stride: 0, columns }) };
  const rest = {
    member: '',
    offset: 0,
    elements: 1,
    layout: arrays.length ? layout : retyped(layout, cellTypeOf(value)),
  };
  return columns.length ? [rest, ...arrays] : arrays;
}

/** The part less its members that are named as padding. */
export function withoutPadding(part: Part): Part {
  const columns = part.layout.columns.filter(({ name }) => !isPadding(name));
  return { ...part, layout: { ...part.layout, columns }, elements: columns.length ? part.elements : 0 };
}

/** Reads the cells of a part by element and column. */
export function cellsIn({ offset, layout }: Part, bytes: Uint8Array) {
  const view = viewOf(bytes);
  return (element: number, column: number) =>
    cellAt(view, offset + element * layout.stride, layout.columns[column]);
}

/** Whether any cell is other than NaN. */
export function holdsNumber(part: Part, bytes: Uint8Array): boolean {
  const cell = cellsIn(part, bytes);
  for (let at = 0; at < part.elements; at++)
    if (part.layout.columns.some(({ type }, of) => !Number.isNaN(cellValue(type, cell(at, of))))) return true;
  return false;
}

/** Sorts the elements by their bits, so that two orders of the same elements become the same bytes. */
export function sortElements(part: Part, bytes: Uint8Array): void {
  const { offset, elements, layout } = part;
  const { stride, columns } = layout;
  const cell = cellsIn(part, bytes);
  // Integers decide first: a float that is right may still differ in its last bits.
  const keys = [...columns.keys()].sort((a, b) => Number(isFloat(columns[a])) - Number(isFloat(columns[b])));
  const order = Array.from({ length: elements }, (_, index) => index).sort((a, b) => {
    for (const key of keys) if (cell(a, key) !== cell(b, key)) return cell(a, key) - cell(b, key);
    return 0;
  });
  const before = bytes.slice(offset, offset + elements * stride);
  order.forEach((from, to) =>
    bytes.set(before.subarray(from * stride, (from + 1) * stride), offset + to * stride),
  );
}
