import { onTestFinished } from 'vitest';
import { replacementsFor } from '../faults.ts';
import { openGpu } from './device.ts';
import { Workspace } from './workspace.ts';

export const gpu = await openGpu();

/** A workspace that lasts for one test, with the named faults switched on. */
export function testSpace(...faults: string[]): Workspace {
  const space = new Workspace(gpu, replacementsFor(faults));
  onTestFinished(() => space.destroy());
  return space;
}

/** Empty, single, and both sides of every workgroup and tile boundary. */
export const EDGE_SIZES = [
  0,
  1,
  2,
  3,
  5,
  ...[64, 256, 1024, 2048, 4096, 8192].flatMap((n) => [n - 1, n, n + 1]),
];

/** Where two arrays first differ. `toEqual` is slow on millions of elements and prints them all. */
export function firstDifference(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  for (let index = 0; index < Math.max(actual.length, expected.length); index++) {
    if (actual[index] !== expected[index]) return { index, actual: actual[index], expected: expected[index] };
  }
  return undefined;
}
