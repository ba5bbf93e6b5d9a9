import { createSort } from '../../kernels/base/sort/sort.ts';
import { createCopy } from '../harness/copy.ts';
import { checkEach, freshWords, SPREADS } from '../harness/data.ts';
import type { Bench, Suite } from '../harness/suite.ts';
import { methodFor, timeRuns } from '../harness/timing.ts';
import { timePlayCanvasSort } from '../peers/playcanvas.ts';

/** Each run sorts a copy of its own, which no earlier run has put in order. This bounds the pairs in all of them. */
const MOST_PAIRS = 2 ** 26;

function keysFor(size: number, clustered: boolean): Uint32Array<ArrayBuffer> {
  const keys = freshWords(size);
  if (!clustered) return keys;
  // With a bit set one time in eight, a third of each digit's values are zero.
  const masks = freshWords(2 * size);
  return keys.map((key, index) => key & masks[index] & masks[size + index]);
}

/** Values start as indices, so pairs that rise strictly and match the input are its one stable order. */
function checkSorted(by: string, input: Uint32Array, keys: Uint32Array, values: Uint32Array): void {
  const rises = (at: number) =>
    keys[at - 1] < keys[at] || (keys[at - 1] === keys[at] && values[at - 1] < values[at]);
  checkEach(`${by}'s sort`, input.length, (at) => keys[at] === input[values[at]] && (at === 0 || rises(at)));
}

async function createRun({ space, size }: Bench, unsorted: GPUBuffer[]) {
  const [keys, values] = unsorted.map(({ label }) => space.buffer(label, 4 * size));
  const count = space.upload('count', Uint32Array.of(size));
  return {
    restore: await Promise.all([
      createCopy(space, unsorted[0], keys),
      createCopy(space, unsorted[1], values),
    ]),
    ...(await createSort(space, { keys, values, count, capacity: size, bits: 32 })),
  };
}

export default {
  async *run(bench) {
    const { gpu, space, size, peers } = bench;
    const runs = Math.min(methodFor(gpu).runs, Math.ceil(MOST_PAIRS / size));
    const indices = new Uint32Array(size).map((_, index) => index);
    const unsorted = [space.buffer('keys', 4 * size), space.upload('values', indices)];
    const sorts = await Promise.all(Array.from({ length: runs }, () => createRun(bench, unsorted)));

    for (const spread of SPREADS) {
      const input = keysFor(size, spread === 'clustered');
      space.write(unsorted[0], input);
      const job = { work: `sort 32-bit pairs, ${spread}`, bytes: 16 * size };
      const time = await timeRuns(
        bench,
        sorts.map(({ passes }) => passes),
        sorts.flatMap(({ restore }) => restore),
      );
      const { keys, values } = sorts[runs - 1];
      checkSorted('Misfire', input, await space.readWords(keys), await space.readWords(values));
      yield { ...job, ...time };

      const check = (pairs: Uint32Array, by: string) => checkSorted(by, input, pairs, pairs.subarray(size));
      yield* peers.cuda({ ...job, peers: ['CUB DeviceRadixSort'], input, runs, check });
      if (!peers.wanted) continue;
      for await (const { by, micros, ...sorted } of timePlayCanvasSort(gpu, input, indices, runs)) {
        try {
          checkSorted(by, input, sorted.keys, sorted.values);
        } catch (error) {
          // OneSweep has come back wrong at odd sizes. A wrong result gets no figure.
          console.error(`Skipping: ${(error as Error).message}`);
          continue;
        }
        yield { ...job, by, micros };
      }
    }
  },
} satisfies Suite;
