import { scramble } from '../../../../kernels/base/random.ts';
import type { Hint } from '../../../protocol/case.ts';
import { cellValue } from '../../../protocol/table.ts';
import { bytesOf, isFloat } from '../checker/layout.ts';
import type { Evidence } from './evidence.ts';
import { count, nameOf } from './failure.ts';
import { cellsIn, denseBytes, viewOf, type Part } from './parts.ts';

export interface Clues extends Evidence {
  smallestSize: number;
  /** A workgroup's threads, or the elements that it covers. */
  tiles: number[];
  varies: boolean;
}

/** The largest f32 below 2^32 and below 2^31: where WGSL's u32() and i32() stop. */
const SATURATED = [4294967040, 2147483520];
/** How far a stencil reaches across a workgroup's edge. */
const HALO = 4;

const columnsOf = ({ layout }: Part) => [...layout.columns.keys()];
const placeOf = ({ target }: Clues) => nameOf(target.binding, target.part);

/** Whether every wrong cell of an element kept its starting value under both poisons and zero. */
function untouched({ target: { part }, runs, expected }: Clues): (element: number) => boolean {
  const cells = runs.map(({ before, after }) => [cellsIn(part, before), cellsIn(part, after)]);
  const wanted = cellsIn(part, expected);
  const columns = columnsOf(part);
  return (at) =>
    columns.every(
      (of) =>
        cells.every(([before, after]) => after(at, of) === before(at, of)) ||
        cells[0][1](at, of) === wanted(at, of),
    );
}

/** The same for any order of the same elements. */
function digestOf(part: Part, bytes: Uint8Array): number {
  const cell = cellsIn(part, bytes);
  const columns = columnsOf(part);
  let sum = 0;
  for (let at = 0; at < part.elements; at++)
    sum += columns.reduce((mixed, of) => scramble(mixed ^ cell(at, of)), 1) >>> 4;
  return sum;
}

function pastEnd({ failed }: Clues) {
  const guard = failed.find(({ isGuard }) => isGuard);
  if (!guard) return;
  return `The kernel stores past the end of ${nameOf(guard.binding, guard.part)}. A launch rounds up to whole workgroups, so spare threads must return early; and an index computed from a value needs its upper edge checked.`;
}

function stride({ trial, target, runs, expected }: Clues) {
  const advice =
    'A vec3 takes 12 bytes but is aligned to 16. Pad the data, or use an array of scalars on both sides.';
  for (const binding of trial.bindings)
    for (const part of [...(binding.input?.parts ?? []), ...(binding.expected?.parts ?? [])])
      if (part.unpadded)
        return `WGSL gives ${nameOf(binding, part)} a stride of ${part.unpadded.stride} bytes, against ${denseBytes(part.unpadded)} in the case's data. ${advice}`;

  // Else look for the expected numbers at the other stride, in what the kernel wrote.
  const { offset, elements, layout } = target.part;
  const [actual, wanted] = [viewOf(runs[0].after), viewOf(expected)];
  const triples = Math.floor((elements * layout.stride) / 16);
  const { type } = layout.columns[0];
  if (triples < 8 || bytesOf(type) !== 4) return;
  const fits = (ours: number, theirs: number) => {
    const seen = new Set();
    for (let number = 0; number < 3 * triples; number++) {
      const [a, b] = [[actual, ours] as const, [wanted, theirs] as const].map(([view, step]) =>
        cellValue(type, view.getUint32(offset + Math.floor(number / 3) * step + (number % 3) * 4, true)),
      );
      if (!(Math.abs(a - b) <= (type === 'f32' ? 1e-4 * Math.abs(b) : 0))) return false;
      seen.add(b);
    }
    return seen.size > 3;
  };
  const [ours, theirs] = fits(16, 12) ? [16, 12] : fits(12, 16) ? [12, 16] : [];
  if (ours)
    return `The right numbers are there at a stride of ${ours} bytes, against ${theirs} in the case's data. ${advice}`;
}

function unwrittenTail(clues: Clues) {
  const { target, wrong, trial } = clues;
  const isUntouched = untouched(clues);
  const nothingRan = trial.steps.every(({ workgroups }) => workgroups.includes(0));
  if (wrong[0] === 0 && !nothingRan) return;
  // An element that was written right ends the tail, even where it is right by luck.
  const { before, after } = clues.runs[0];
  const [start, end] = [cellsIn(target.part, before), cellsIn(target.part, after)];
  const columns = columnsOf(target.part);
  for (let at = wrong[0]; at < target.elements; at++)
    if (!isUntouched(at) || columns.some((of) => start(at, of) !== end(at, of))) return;
  return `At size ${count(trial.size)}, nothing was written to ${placeOf(clues)} from element ${count(wrong[0])} on. The launch is too small, capped or rounded down, or a bounds check stops early.`;
}

function neverWritten(clues: Clues) {
  const { wrong, target, trial } = clues;
  // An element that kept its input, or an atomic that is still zero, may well have been written.
  if (target.binding.input || target.binding.accumulators.length || !wrong.every(untouched(clues))) return;
  return `At size ${count(trial.size)}, every wrong value of ${placeOf(clues)} is one that was never written: it holds each poison in turn. A branch skips the store, or the index misses these elements.`;
}

function zeroStart(clues: Clues) {
  if (!clues.rightFromZero || clues.target.binding.input) return;
  const advice = clues.target.binding.accumulators.length
    ? 'Look for a load from past the end of an input.'
    : `If your program clears ${placeOf(clues)} first, give it zeros in inputs too. If not, look for += on an output that was never set, or a load from past the end of an input.`;
  return `The result is right if memory that the kernel has not written holds zeros. ${advice}`;
}

function secondWorkgroup(clues: Clues) {
  const { wrong, target, trial, tiles, smallestSize } = clues;
  if (!trial.steps.some(({ workgroups }) => workgroups.some((length) => length > 1))) return;
  const tile = tiles.find((tile) => {
    if (tile < HALO || smallestSize <= tile || smallestSize > tile + HALO) return false;
    const isReduction = target.elements < tile;
    const fromThereOn =
      wrong[0] >= tile && wrong[0] < tile + HALO && 2 * wrong.length >= target.elements - tile;
    const atEdges = wrong.every((at) => (at + HALO) % tile < 2 * HALO);
    // In a small workgroup, those two would fit by chance.
    return fromThereOn || (tile >= 4 * HALO && (isReduction || atEdges));
  });
  if (!tile) return;
  return `It is right while one workgroup covers the input (${count(tile)} elements), and wrong from the second on. Workgroups share no memory and no barrier: look for a missing carry, a missing pass between them, or a local index used as a global one.`;
}

function saturation({ target: { part }, wrong, runs, expected }: Clues) {
  const [actual, wanted] = [cellsIn(part, runs[0].after), cellsIn(part, expected)];
  const columns = columnsOf(part).filter((of) => !isFloat(part.layout.columns[of]));
  const stuck = SATURATED.find((top) =>
    wrong.every((at) => columns.some((of) => actual(at, of) === top && wanted(at, of) > top)),
  );
  if (!stuck) return;
  return `Every wrong value is ${stuck}, the largest f32 that fits the integer type, which is where WGSL's conversion stops. To reach the type's maximum, test the float with >= before converting.`;
}

function notPermutation(clues: Clues) {
  const { trial, target, runs, expected } = clues;
  const { part } = target;
  const digest = digestOf(part, expected);
  const rearranges = trial.bindings.some(({ input }) =>
    input?.parts.some(
      (of) =>
        of.elements === part.elements &&
        of.layout.stride === part.layout.stride &&
        digestOf(of, input.bytes) === digest &&
        Buffer.compare(input.bytes, target.binding.expected!.bytes) !== 0,
    ),
  );
  if (part.elements < 2 || !rearranges || digestOf(part, runs[0].after) === digest) return;
  return `${placeOf(clues)} should be its input in another order, but is not a permutation of it: values were lost, doubled or invented. Look for two elements sent to one slot, and for stale or padding entries sorted in.`;
}

const isRearranged = ({ target: { part }, runs, expected }: Clues) =>
  digestOf(part, runs[0].after) === digestOf(part, expected);

function order(clues: Clues) {
  const { target } = clues;
  if (!isRearranged(clues)) return;
  return `${placeOf(clues)} holds the right values in another order. If any order will do, add unordered: ['${target.binding.variable.name}'] to the case.`;
}

function race(clues: Clues) {
  const { subject, steps } = clues.trial;
  const reached = subject.kernel.reachedBy(steps.map(({ entry }) => entry));
  // Slots taken from a counter come in any order, and nothing is lost.
  const takesSlots = subject.kernel.outline.argumentsOf('atomicAdd|atomicSub', reached).length > 0;
  if (!clues.varies || (takesSlots && isRearranged(clues))) return;
  return `${placeOf(clues)} varies between runs on the same input, with the order of the threads: a race. Two threads touch one place with no atomic, barrier or separate pass between them.`;
}

function rounding({ nearlyRight, trial }: Clues) {
  if (!nearlyRight) return;
  return `At size ${count(trial.size)}, every float is within a hundred times the tolerance. If that is close enough for this kernel, set tolerance in the case.`;
}

/** In order of how much each explains. A hint is left out when one that it `yieldsTo` fits. */
const RULES: {
  id: Hint['id'];
  test(clues: Clues): string | undefined;
  lesson?: string;
  yieldsTo?: Hint['id'][];
}[] = [
  { id: 'stride', test: stride },
  { id: 'past-end', test: pastEnd, lesson: 'top-bin', yieldsTo: ['stride'] },
  { id: 'unwritten-tail', test: unwrittenTail, lesson: 'launch-cap', yieldsTo: ['stride'] },
  { id: 'saturation', test: saturation, lesson: 'off-by-compare' },
  { id: 'order', test: order, yieldsTo: ['unwritten-tail'] },
  { id: 'race', test: race, lesson: 'stale-rng', yieldsTo: ['stride'] },
  {
    id: 'not-permutation',
    test: notPermutation,
    lesson: 'stale-tail',
    yieldsTo: ['stride', 'unwritten-tail'],
  },
  {
    id: 'never-written',
    test: neverWritten,
    lesson: 'never-written',
    yieldsTo: ['stride', 'unwritten-tail'],
  },
  { id: 'zero-start', test: zeroStart, yieldsTo: ['stride', 'unwritten-tail'] },
  {
    id: 'second-workgroup',
    test: secondWorkgroup,
    yieldsTo: ['stride', 'unwritten-tail', 'never-written', 'zero-start', 'saturation'],
  },
  { id: 'rounding', test: rounding, yieldsTo: ['unwritten-tail', 'second-workgroup', 'race'] },
];

export function hintsFor(clues: Clues): Hint[] {
  const hints: Hint[] = [];
  for (const { id, test, lesson, yieldsTo } of RULES) {
    // When only a guard was touched, every value is right and there is no pattern to read.
    if ((clues.target.isGuard && id !== 'past-end') || hints.some((hint) => yieldsTo?.includes(hint.id)))
      continue;
    const text = test(clues);
    if (text)
      hints.push({ id, text, lesson, link: lesson ? `docs/faults.md#${lesson}` : `docs/checking.md#${id}` });
  }
  return hints;
}
