import { RECORD_WORDS } from '../../kernels/battle/records.ts';
import { createCopy } from '../harness/copy.ts';
import { checkEqual, freshWords } from '../harness/data.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

/** The floor: no stage that reads and writes every record can be faster. */
export default {
  async *run(bench) {
    const { space, size, peers } = bench;
    const input = freshWords(RECORD_WORDS * size);
    const job = { work: 'copy 16-byte records', bytes: 2 * input.byteLength };
    const check = (output: Uint32Array, by: string) => checkEqual(`${by}'s copy`, output, input);

    const copied = space.buffer('copied', input.byteLength);
    const time = await timePasses(bench, [await createCopy(space, space.upload('source', input), copied)]);
    check(await space.readWords(copied), 'Misfire');
    yield { ...job, ...time };
    yield* peers.cuda({ ...job, peers: ['cudaMemcpy'], input, check });
  },
} satisfies Suite;
