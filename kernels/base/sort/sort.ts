import type { Pass } from '../dispatch.ts';
import type { Workspace } from '../workspace.ts';
import { digitsOf, type Digit, type Pairs, type SortInput } from './digits.ts';
import { planRunSort } from './runs.ts';
import { planTileSort, suitsTiles } from './tiles.ts';

/** One digit's passes, and the buffers that hold the pairs after them, until the digit after next. */
export interface SortStep extends Digit, Pairs {
  passes: Pass[];
}

export interface Sort extends Pairs {
  passes: Pass[];
  /** The same passes a digit at a time, least significant first. */
  steps: SortStep[];
}

/** A stable sort of the first `count[0]` pairs by the low `bits` bits of their keys. It overwrites its inputs. */
export async function createSort(space: Workspace, input: SortInput): Promise<Sort> {
  const spare = (label: string) => space.buffer(label, 4 * input.capacity);
  const sides: Pairs[] = [
    { keys: input.keys, values: input.values },
    { keys: spare('spare keys'), values: spare('spare values') },
  ];
  const passesFor = (suitsTiles(space.gpu) ? planTileSort : planRunSort)(space, input);
  const steps = await Promise.all(
    digitsOf(input.bits).map(async (digit, index) => {
      const [from, to] = [sides[index % 2], sides[1 - (index % 2)]];
      return { ...digit, ...to, passes: await passesFor({ ...digit, from, to }) };
    }),
  );
  return { ...sides[steps.length % 2], passes: steps.flatMap(({ passes }) => passes), steps };
}
