import { plainLayout } from '../../src/main/engine/checker/layout.ts';
import { Tally } from '../../src/main/engine/checker/tally.ts';
import { checkEach, freshWords } from '../harness/data.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

export default {
  async *run(bench) {
    const { space, size } = bench;
    const layout = plainLayout('u32', [...'xyzw']);
    const records = freshWords(4 * size);
    const expected = space.upload('expected', records);
    for (const wrong of [0, size]) {
      const actual = space.upload('actual', wrong ? records.map((word) => ~word) : records);
      const tally = new Tally(space);
      const passes = [await tally.pass(0, { actual, expected, layout, elements: size })];
      await space.run(passes);
      const [[score]] = await tally.read();
      checkEach('The count of wrong records', 1, () => (score?.wrong ?? 0) === wrong);
      const work = `compare records, ${wrong ? 'all' : 'none'} wrong`;
      yield { work, bytes: 2 * records.byteLength, ...(await timePasses(bench, passes)) };
    }
  },
} satisfies Suite;
