import { createConvert } from '../../kernels/convert/convert.ts';
import { saturate } from '../../kernels/convert/reference.ts';
import { checkEach, checkEqual, freshWords } from '../harness/data.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

export default {
  async *run(bench) {
    const { space, size, peers } = bench;
    const input = freshWords(size);
    const floats = new Float32Array(input.buffer);
    const job = { work: 'convert f32 to u32', bytes: 2 * input.byteLength };

    const values = space.upload('values', input);
    const count = space.upload('count', Uint32Array.of(size));
    const { passes, output } = await createConvert(space, {
      values,
      stride: 1,
      offset: 0,
      count,
      capacity: size,
    });
    const time = await timePasses(bench, passes);
    const converted = await space.readWords(output);
    checkEach('The conversion', size, (index) => converted[index] === saturate(floats[index]));
    yield { ...job, ...time };
    // A copy of as many bytes is the floor.
    yield* peers.cuda({
      ...job,
      peers: ['cudaMemcpy'],
      input,
      check: (copy, by) => checkEqual(by, copy, input),
    });
  },
} satisfies Suite;
