import type { Gpu } from '../../../../kernels/base/device.ts';
import { readBytes } from '../../../../kernels/base/readback.ts';
import { withWorkspace, type Workspace } from '../../../../kernels/base/workspace.ts';
import type { Finding } from '../../../protocol/finding.ts';
import { cellValue } from '../../../protocol/table.ts';
import { cellAt, plainLayout, type Layout } from './layout.ts';
import { Tally, unitOf, type Comparison, type Score } from './tally.ts';

export type Values = GPUBuffer | Uint8Array | Uint32Array | Int32Array | Float32Array;

export interface Question extends Partial<Omit<Comparison, 'actual' | 'expected'>> {
  /** What the finding is to name. */
  stage: string;
  buffer: string;
  /** `layout` defaults to the type of `expected` (u32 for a buffer), and `elements` to all that it holds. */
  actual: Values;
  expected: Values;
}

function layoutFor(values: Values): Layout {
  if (values instanceof Uint8Array) return plainLayout('u8');
  if (values instanceof Float32Array) return plainLayout('f32');
  return plainLayout(values instanceof Int32Array ? 'i32' : 'u32');
}

function comparisonOf(space: Workspace, { actual, expected, buffer, ...options }: Question): Comparison {
  const sizeOf = (values: Values) => (ArrayBuffer.isView(values) ? values.byteLength : values.size);
  const { layout = layoutFor(expected), offset = 0 } = options;
  const { elements = Math.floor((sizeOf(expected) - offset) / layout.stride) } = options;
  const onGpu = (values: Values) => {
    // The GPU would clamp a read past the end, and so could call a missing element right.
    if (sizeOf(values) < offset + elements * layout.stride)
      throw new RangeError(`${buffer} holds fewer than the ${elements} elements to compare.`);
    if (!ArrayBuffer.isView(values)) return values;
    if (values.byteLength % 4 === 0) return space.upload(buffer, values);
    const words = new Uint8Array(Math.ceil(values.length / 4) * 4);
    words.set(values);
    return space.upload(buffer, words);
  };
  return { ...options, actual: onGpu(actual), expected: onGpu(expected), layout, elements };
}

/** Any range of bytes, aligned or not. */
export async function readRange(
  gpu: Gpu,
  buffer: GPUBuffer,
  start: number,
  bytes: number,
): Promise<DataView> {
  const skipped = start % 4;
  const words = await readBytes(gpu, buffer, start - skipped, Math.ceil((skipped + bytes) / 4) * 4);
  return new DataView(words, skipped, bytes);
}

async function scoreOf(
  space: Workspace,
  comparison: Comparison,
  marks?: GPUBuffer,
): Promise<Score | undefined> {
  const tally = new Tally(space);
  await space.run([await tally.pass(0, comparison, marks)]);
  return (await tally.read())[0][0];
}

/** Also tells which cells are wrong, by their element and their offset in it. */
export async function markedScore(space: Workspace, comparison: Comparison) {
  const { layout, elements, from = 0 } = comparison;
  const unit = unitOf(layout);
  const buffer = space.buffer('marks', (Math.max(0, elements - from) * layout.stride) / unit / 8);
  const score = await scoreOf(space, comparison, buffer);
  const marks = score && (await space.readWords(buffer));
  const isWrong = (element: number, offset: number) => {
    const bit = ((element - from) * layout.stride + offset) / unit;
    return marks !== undefined && ((marks[bit >>> 5] >>> bit) & 1) === 1;
  };
  return { score, isWrong };
}

async function findingOf(
  gpu: Gpu,
  { stage, buffer }: Question,
  { actual, expected, layout, offset = 0 }: Comparison,
  { wrong, index, byte }: Score,
): Promise<Finding> {
  const read = (from: GPUBuffer) => readRange(gpu, from, offset + index * layout.stride, layout.stride);
  const [ours, theirs] = await Promise.all([read(actual), read(expected)]);
  const column = layout.columns.find(
    (of) => of.offset === byte && cellAt(ours, 0, of) !== cellAt(theirs, 0, of),
  )!;
  const valueIn = (element: DataView) => {
    const value = cellValue(column.type, cellAt(element, 0, column));
    return Number.isFinite(value) ? value : `${value}`;
  };
  const field = column.name ? { field: column.name } : {};
  return { stage, buffer, index, expected: valueIn(theirs), actual: valueIn(ours), wrong, ...field };
}

/** The first element that differs, found on the GPU; undefined when all are right. */
export function findDifference(gpu: Gpu, question: Question): Promise<Finding | undefined> {
  return withWorkspace(gpu, {}, async (space) => {
    const comparison = comparisonOf(space, question);
    const score = await scoreOf(space, comparison);
    return score && findingOf(gpu, question, comparison, score);
  });
}

/** As `findDifference`, with the index of every wrong element, in order. */
export function listDifferences(
  gpu: Gpu,
  question: Question,
): Promise<{ finding: Finding | undefined; indices: Uint32Array }> {
  return withWorkspace(gpu, {}, async (space) => {
    const comparison = comparisonOf(space, question);
    const { score, isWrong } = await markedScore(space, comparison);
    const indices = new Uint32Array(score?.wrong ?? 0);
    const offsets = comparison.layout.columns.map(({ offset }) => offset);
    for (let index = score?.index ?? 0, found = 0; found < indices.length; index++)
      if (offsets.some((offset) => isWrong(index, offset))) indices[found++] = index;
    return { finding: score && (await findingOf(gpu, question, comparison, score)), indices };
  });
}
