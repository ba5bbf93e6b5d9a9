import { types } from 'node:util';
import type { ArrayInfo, StructInfo, TypeInfo } from 'wgsl_reflect';
import { InputError } from '../../../../kernels/base/errors.ts';
import { columnsOf, type Column } from '../checker/layout.ts';

/** Members that are there only to fill space: a case may leave them out, and they are never compared. */
export const isPadding = (name: string) =>
  /(^|\.)_*(pad|padding|unused|reserved)_?\d*(\.[xyzw]|\[\d+])*$/i.test(name);

export function rawBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return types.isAnyArrayBuffer(value) ? new Uint8Array(value) : undefined;
}

/** Where the array that has no fixed length starts, if the type has one. */
export function runtimeArrayOf(type: TypeInfo): { offset: number; stride: number } | undefined {
  const { offset, type: last } = type.isStruct ? (type as StructInfo).members.at(-1)! : { offset: 0, type };
  return last.isArray && !(last as ArrayInfo).count
    ? { offset, stride: (last as ArrayInfo).stride }
    : undefined;
}

function halfBits(value: number): number {
  const size = Math.abs(value);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  const bits = Math.min(0x7c00, (exponent + 14) * 1024 + Math.round(size * 2 ** (10 - exponent)));
  return Number.isNaN(value) ? 0x7e00 : (value < 0 ? 0x8000 : 0) | (size === Infinity ? 0x7c00 : bits);
}

const RANGES: Record<string, number[]> = { u32: [0, 2 ** 32 - 1], i32: [-(2 ** 31), 2 ** 31 - 1] };
const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || types.isTypedArray(value);
const describe = (value: unknown) =>
  isList(value)
    ? `an array of ${value.length}`
    : value && typeof value === 'object'
      ? 'an object'
      : `${value}`;

/** Says what is wrong with a value. The path to it is added on the way out, so that right values cost nothing. */
class Mismatch extends Error {
  path = '';
}

function putNumber(view: DataView, at: number, { type }: Column, given: unknown): void {
  const value = typeof given === 'boolean' ? Number(given) : given;
  if (typeof value !== 'number') throw new Mismatch(`should be a number, but is ${describe(given)}`);
  if (type === 'f32') return view.setFloat32(at, value, true);
  if (type === 'f16') return view.setUint16(at, halfBits(value), true);
  if (!Number.isInteger(value) || value < RANGES[type][0] || value > RANGES[type][1])
    throw new Mismatch(`is ${value}, which is no ${type}`);
  view.setUint32(at, value, true);
}

type Writer = (view: DataView, at: number, value: unknown) => void;

function within(step: string | number, write: Writer, view: DataView, at: number, value: unknown): void {
  try {
    write(view, at, value);
  } catch (error) {
    if (error instanceof Mismatch)
      error.path = (typeof step === 'number' ? `[${step}]` : `.${step}`) + error.path;
    throw error;
  }
}

function structWriter({ members }: StructInfo): Writer {
  const writers = members.map(({ type }) => writerFor(type));
  const names = members.map(({ name }) => name);
  return (view, at, value) => {
    if (members.length === 1 && typeof value === 'number') return writers[0](view, at, value);
    if (!value || typeof value !== 'object' || isList(value))
      throw new Mismatch(`should be an object with ${names.join(', ')}, but is ${describe(value)}`);
    const stranger = Object.keys(value).find((key) => !names.includes(key));
    if (stranger) throw new Mismatch(`has "${stranger}", but the struct's members are ${names.join(', ')}`);
    members.forEach(({ name, offset }, index) => {
      const member = (value as Record<string, unknown>)[name];
      if (member !== undefined || !isPadding(name)) within(name, writers[index], view, at + offset, member);
    });
  };
}

function arrayWriter({ format, stride, count }: ArrayInfo): Writer {
  const write = writerFor(format);
  return (view, at, value) => {
    const bytes = format.size > 4 ? rawBytes(value) : undefined;
    const items: ArrayLike<unknown> = isList(value) ? value : [value];
    const length = bytes ? bytes.length / stride : items.length;
    if (count && length > count) throw new Mismatch(`has ${length} elements, but the array holds ${count}`);
    if (bytes) return new Uint8Array(view.buffer).set(bytes, at);
    for (let index = 0; index < length; index++)
      within(index, write, view, at + index * stride, items[index]);
  };
}

function writerFor(type: TypeInfo): Writer {
  if (type.isStruct) return structWriter(type as StructInfo);
  if (type.isArray) return arrayWriter(type as ArrayInfo);
  const columns = columnsOf(type, '', 0);
  return (view, at, value) => {
    if (columns.length === 1 && !isList(value)) return putNumber(view, at, columns[0], value);
    const numbers = isList(value)
      ? Array.from(value).flatMap((item) => (isList(item) ? Array.from(item) : [item]))
      : value && typeof value === 'object'
        ? columns.map(({ name }) => (value as Record<string, unknown>)[name])
        : [];
    if (numbers.length !== columns.length)
      throw new Mismatch(`should be ${columns.length} numbers, but is ${describe(value)}`);
    columns.forEach((column, index) => putNumber(view, at + column.offset, column, numbers[index]));
  };
}

/** A case's value as the bytes of a variable: raw bytes as they are, anything else by the WGSL layout. */
export function bytesFor(type: TypeInfo, value: unknown, path: string): Uint8Array {
  const raw = rawBytes(value);
  if (raw) return raw;
  const array = type.isArray ? { offset: 0, stride: (type as ArrayInfo).stride } : runtimeArrayOf(type);
  const last = type.isStruct ? (type as StructInfo).members.at(-1)! : undefined;
  const items = last ? (value as Record<string, unknown> | undefined)?.[last.name] : value;
  const tail = (stride: number) =>
    (stride > 4 && rawBytes(items)?.length) || stride * (isList(items) ? items.length : 1);
  const view = new DataView(new ArrayBuffer(array ? array.offset + tail(array.stride) : type.size));
  try {
    writerFor(type)(view, 0, value);
  } catch (error) {
    throw error instanceof Mismatch ? new InputError(`${path}${error.path} ${error.message}.`) : error;
  }
  return new Uint8Array(view.buffer);
}
