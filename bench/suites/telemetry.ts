import { RECORD_WORDS } from '../../kernels/battle/records.ts';
import { transmit } from '../../kernels/repair/reference.ts';
import { createTelemetry } from '../../kernels/repair/telemetry.ts';
import { scenarioSchema } from '../../src/protocol/setup.ts';
import { checkEqual, freshWords } from '../harness/data.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

export default {
  async *run(bench) {
    const { space, size: ships } = bench;
    const { seed, noise } = scenarioSchema.parse({});
    const records = freshWords(RECORD_WORDS * ships);
    const [roster, frame] = [space.upload('roster', records), space.buffer('frame', 4)];
    const { passes, received, summary } = await createTelemetry(space, { roster, ships, seed, noise, frame });
    const time = await timePasses(bench, passes);
    checkEqual(
      'The summary',
      await space.readWords(summary),
      transmit(records, { seed, noise, frame: 0 }).summary,
    );
    // The sender reads the roster and writes the blocks, and the receiver reads them.
    yield { work: 'telemetry stage', bytes: roster.size + 2 * received.size, ...time };
  },
} satisfies Suite;
