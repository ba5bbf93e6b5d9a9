import { MAX_WORKGROUPS } from '../../../../kernels/base/dispatch.ts';
import { scramble } from '../../../../kernels/base/random.ts';
import type { CaseSource, Settings } from './case.ts';
import { FIRST_SIZES } from './tolerance.ts';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const around = (size: number) => [size - 1, size, size + 1];

function powersOf(base: number, limit: number): number[] {
  const powers = [];
  for (let power = base; base > 1 && power <= limit + 1; power *= base) powers.push(power);
  return powers;
}

function primeFrom(start: number): number {
  for (let divisor = 2; divisor * divisor <= start; divisor++)
    if (start % divisor === 0) return primeFrom(start + 1);
  return start;
}

/** The first size in (low, high] that passes `test`, given that `low` does not and `high` does. */
export async function bisect(
  low: number,
  high: number,
  test: (size: number) => Promise<boolean>,
): Promise<number> {
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (await test(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** How many elements it takes for the launch to grow by a step; undefined if it never grows twice. */
export async function launchStep(
  source: CaseSource,
  { minSize, maxSize }: Settings,
): Promise<number | undefined> {
  const shapeAt = async (size: number) =>
    `${(await source.launch(size)).map(({ workgroups }) => workgroups)}`;
  const nextChange = async (from: number) => {
    const shape = await shapeAt(from);
    const changed = async (size: number) => (await shapeAt(size)) !== shape;
    return (await changed(maxSize)) ? bisect(from, maxSize, changed) : undefined;
  };
  const first = await nextChange(minSize);
  const second = first && (await nextChange(first));
  return second && second - first;
}

/** The sizes where kernels break, ascending. A tile is a workgroup's threads, or the elements that it covers. */
export function sizesToTry({ minSize, maxSize }: Settings, tiles: number[]): number[] {
  const powersOfTwo = powersOf(2, maxSize);
  const sizes = [
    ...range(minSize, minSize + FIRST_SIZES),
    ...powersOfTwo.flatMap(around),
    ...powersOfTwo.map((power) => primeFrom(power * 1.5)),
    ...powersOf(10, maxSize),
    ...tiles.flatMap((tile) =>
      [2 * tile, 3 * tile, ...powersOf(tile, maxSize), tile * MAX_WORKGROUPS].flatMap(around),
    ),
    ...tiles.map((tile) => tile * (MAX_WORKGROUPS + 1) + 1),
    maxSize - 1,
    maxSize,
  ];
  return [...new Set(sizes)].filter((size) => size >= minSize && size <= maxSize).sort((a, b) => a - b);
}

/** What one trial costs besides its elements, in elements, and how much a search for smaller sizes may spend. */
const TRIAL_COST = 4000;
const SWEEP_BUDGET = 2_500_000;

/**
 * Sizes below a failing one that may fail too, since failure need not grow with size: all of them where that
 * is affordable, else those just below it and a scattered sample.
 */
export function sizesBelow(failing: number, minSize: number): number[] {
  const span = failing - minSize;
  const affordable = Math.floor(SWEEP_BUDGET / (TRIAL_COST + (minSize + failing) / 2));
  if (span <= affordable) return range(minSize, failing - 1);
  const third = Math.floor(affordable / 3);
  const scattered = range(1, third).map((draw) => minSize + (scramble(draw) % span));
  return [...new Set([...scattered, ...range(failing - third, failing - 1)])].sort((a, b) => a - b);
}
