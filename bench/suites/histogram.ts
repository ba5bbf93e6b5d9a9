import { RECORD_WORDS } from '../../kernels/battle/records.ts';
import { edgesOf } from '../../kernels/histogram/edges.ts';
import { createFleetHistograms } from '../../kernels/histogram/fleet.ts';
import { createFloatHistogram } from '../../kernels/histogram/floats.ts';
import { countBetween, fleetHistogramTable } from '../../kernels/histogram/reference.ts';
import { countsIn } from '../../kernels/histogram/table.ts';
import { checkEqual, fractionOf, freshWords, SPREADS, type Spread } from '../harness/data.ts';
import type { Bench, Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

const BINS = 256;
/** A power of two wide, so that the peers' float arithmetic is exact and their counts can be checked exactly. */
const HIGH = 1024;

async function* floats(bench: Bench, spread: Spread) {
  const { space, size, peers } = bench;
  const words = freshWords(size);
  // The peers leave out the upper edge, so no value may round up to it.
  const input = new Float32Array(size).map(
    (_, index) => fractionOf(words[index], spread) * (HIGH - 2 ** -14),
  );
  const expected = countBetween(input, edgesOf([0, HIGH], BINS));
  const job = { work: `histogram of f32, ${spread}`, bytes: input.byteLength };
  const check = (counts: Uint32Array, by: string) => checkEqual(`${by}'s histogram`, counts, expected);

  const values = space.upload('values', input);
  const { passes, table } = await createFloatHistogram(space, {
    values,
    count: size,
    bins: BINS,
    range: [0, HIGH],
  });
  const time = await timePasses(bench, passes);
  check(countsIn(await space.readWords(table), BINS), 'Misfire');
  yield { ...job, ...time };
  yield* peers.cuda({
    ...job,
    peers: ['CUB HistogramEven', 'Thrust sort + reduce_by_key'],
    input,
    parameters: [BINS, HIGH],
    check,
  });
}

export default {
  async *run(bench) {
    for (const spread of SPREADS) yield* floats(bench, spread);

    const { space, size: ships } = bench;
    const records = freshWords(RECORD_WORDS * ships);
    const { passes, table } = await createFleetHistograms(space, {
      roster: space.upload('roster', records),
      ships,
    });
    const time = await timePasses(bench, passes);
    checkEqual("The fleet's table", await space.readWords(table), fleetHistogramTable(records));
    yield { work: 'three histograms of the fleet', bytes: records.byteLength, ...time };
  },
} satisfies Suite;
