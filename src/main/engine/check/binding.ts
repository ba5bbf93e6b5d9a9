import { types } from 'node:util';
import type { VariableInfo } from 'wgsl_reflect';
import { InputError } from '../../../../kernels/base/errors.ts';
import { isFloat } from '../checker/layout.ts';
import type { CaseData } from './case.ts';
import { listed, type Kernel } from './kernel.ts';
import { bytesFor, runtimeArrayOf } from './packing.ts';
import { cellTypeOf, partsOf, usedBytes, withoutPadding, type Part } from './parts.ts';

interface Content {
  bytes: Uint8Array;
  parts: Part[];
  /** Set when the case gives floats for integers or the reverse. That may be meant, but is more often a slip. */
  caution?: string;
}

/** One variable at one size: what it starts with, what it should end with, and how long its buffer is. */
export interface Binding {
  variable: VariableInfo;
  input?: Content;
  expected?: Content;
  /** The bytes to bind, guard included. */
  size: number;
  /** Poison after the data: a store there is caught, and a load from there spoils the result. */
  guard?: Part;
  /** Atomics of an output that the kernel adds to and never sets, which therefore start at zero. */
  accumulators: Part[];
  /** The kernel asks for its length, and WebGPU cannot bind one this short. */
  tooShort: boolean;
}

const GUARD_BYTES = 4096;
const roundUp = (bytes: number, unit: number) => Math.ceil(bytes / unit) * unit;

function cautionFor({ type }: VariableInfo, bytes: Uint8Array, value: unknown, path: string) {
  const given = cellTypeOf(value);
  const other = partsOf(type, bytes, undefined, 0)
    .flatMap((part) => withoutPadding(part).layout.columns)
    .find((column) => !column.atomic && isFloat(column) !== (given === 'f32'));
  if (!given || !other) return undefined;
  return `${path} holds ${given} where the WGSL declares ${other.type}. A typed array's bytes are used as they are; plain arrays and objects are converted.`;
}

function contentOf(variable: VariableInfo, value: unknown, path: string, size: number): Content {
  const bytes = bytesFor(variable.type, value, path);
  const parts = partsOf(variable.type, bytes, value, size).map(withoutPadding);
  if (types.isFloat64Array(value) && parts.some(({ layout }) => layout.columns.some(isFloat)))
    throw new InputError(
      `${path} is a Float64Array, but WGSL has no f64. Use a Float32Array or a plain array.`,
    );
  const needed = Math.max(0, ...parts.map((of) => of.elements && of.offset + usedBytes(of.layout)));
  if (bytes.length < needed)
    throw new InputError(`${path} has ${bytes.length} bytes, but its WGSL type needs ${needed}.`);
  return { bytes, parts, caution: cautionFor(variable, bytes, value, path) };
}

function accumulatorsOf(kernel: Kernel, name: string, parts: Part[], reached: ReadonlySet<string>): Part[] {
  const { outline } = kernel;
  const stores = outline
    .argumentsOf('atomicStore|atomicExchange', reached)
    .filter((to) => outline.variableIn(to) === name);
  const isSet = (column: string) => {
    const member = column
      .replace(/\[\d+]/g, '')
      .split('.')
      .at(-1);
    return stores.some((to) => !member || to.split(/[^\p{XID_Continue}]+/u).includes(member));
  };
  return parts
    .map((part) => {
      const columns = part.layout.columns.filter((column) => column.atomic && !isSet(column.name));
      return { ...part, layout: { ...part.layout, columns } };
    })
    .filter(({ layout }) => layout.columns.length);
}

function bindingOf(
  kernel: Kernel,
  variable: VariableInfo,
  data: CaseData,
  size: number,
  reached: Set<string>,
): Binding {
  const { name, type, access } = variable;
  const content = (side: keyof CaseData) =>
    Object.hasOwn(data[side], name)
      ? contentOf(variable, data[side][name], `${side}.${name}`, size)
      : undefined;
  const [input, expected] = [content('inputs'), content('expected')];
  if (expected && access !== 'read_write')
    throw kernel.refuse(name, `"${name}" is in expected, but is not declared var<storage, read_write>.`);

  const array = runtimeArrayOf(type);
  const { bytes, parts } = (input ?? expected)!;
  const room = array ? bytes.length : roundUp(type.size, 16);
  if (expected && expected.bytes.length > room)
    throw kernel.refuse(
      name,
      `expected.${name} has ${expected.bytes.length} bytes, but "${name}" holds ${array ? room : type.size}.`,
    );
  const accumulators = input ? [] : accumulatorsOf(kernel, name, parts, reached);
  const common = { variable, input, expected, accumulators };
  if (!array) return { ...common, size: roundUp(type.size, 4), tooShort: false };

  const { offset, stride } = array;
  const smallest = roundUp(Math.max(type.size, offset + stride), 4);
  const elements = Math.max(0, Math.ceil((bytes.length - offset) / stride));
  const measured = kernel.outline
    .argumentsOf('arrayLength', reached)
    .some((pointer) => (kernel.outline.variableIn(pointer) ?? name) === name);
  if (measured) {
    const tooShort = Math.floor((smallest - offset) / stride) > elements;
    return { ...common, size: Math.max(smallest, roundUp(bytes.length, 4)), tooShort };
  }
  const guardElements = Math.ceil(GUARD_BYTES / stride);
  const end = offset + elements * stride;
  const whole = partsOf(type, new Uint8Array(offset + stride), undefined, 0).at(-1)!;
  const guard = { ...whole, offset: end, elements: guardElements };
  return { ...common, size: roundUp(end + guardElements * stride, 4), guard, tooShort: false };
}

/** Matches a case's names to the kernel's variables. `reached` holds what the launched entry points name. */
export function bindingsOf(kernel: Kernel, data: CaseData, size: number, reached: Set<string>): Binding[] {
  const variables = kernel.variables.map(({ name }) => name);
  for (const side of ['inputs', 'expected'] as const) {
    const known = side === 'inputs' ? [...variables, ...kernel.overrides] : variables;
    const stranger = Object.keys(data[side]).find((name) => !known.includes(name));
    if (stranger)
      throw new InputError(
        `${side} has "${stranger}", which matches no variable of ${kernel.file}. Its variables are: ${listed(known)}.`,
      );
  }
  if (!Object.keys(data.expected).length)
    throw new InputError(`expected names no variable, so there is nothing to check at size ${size}.`);
  return kernel.variables
    .filter(({ name }) => Object.hasOwn(data.inputs, name) || Object.hasOwn(data.expected, name))
    .map((variable) => bindingOf(kernel, variable, data, size, reached));
}

export const isWritable = ({ variable }: Binding) => variable.access === 'read_write';

/**
 * Every word differs from its neighbours and from other guards, so that a copy from one to another shows.
 * As floats, one poison's guard is small enough to be changed by adding a little, and the other's is huge.
 */
function fillGuard(guard: Uint8Array, poison: number, { group, binding }: VariableInfo): void {
  guard.fill(poison & 0xf0);
  for (let at = 0; at < guard.length; at += 4) guard[at] = 1 + (at >> 2) + 37 * binding + 101 * group;
}

/** The whole buffer: the given bytes, and poison wherever the case says nothing. */
export function imageOf(binding: Binding, side: 'input' | 'expected', poison: number): Uint8Array {
  const { size, guard, input, accumulators } = binding;
  const image = new Uint8Array(roundUp(Math.max(size, binding.expected?.bytes.length ?? 0), 16)).fill(poison);
  // An input that stops short of its type is filled up with zeros, as a new WebGPU buffer would be.
  if (input) image.fill(0, 0, guard?.offset ?? size);
  if (guard && poison) fillGuard(image.subarray(guard.offset), poison, binding.variable);
  image.set(binding[side]?.bytes.subarray(0, image.length) ?? []);
  if (side === 'input')
    for (const { offset, elements, layout } of accumulators)
      for (let element = 0; element < elements; element++)
        for (const column of layout.columns) {
          const at = offset + element * layout.stride + column.offset;
          image.fill(0, at, at + 4);
        }
  return image;
}
