import { RECORD_BYTES, RECORD_WORDS, fieldOf, FIELDS } from '../../kernels/battle/records.ts';
import { spawnRoster } from '../../kernels/spawn/reference.ts';
import { createSpawn } from '../../kernels/spawn/spawn.ts';
import { checkEach, checkEqual } from '../harness/data.ts';
import { freshMelee } from '../harness/scenario.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses } from '../harness/timing.ts';

/** The references are slow, so they check this many records in full. */
const CHECKED = 2 ** 14;

/** Philox4x32-10, with the counter that cuRAND gives a subsequence. */
function philox(seed: number, subsequence: number): number[] {
  const WORD = 0xffffffffn;
  let [a, b, c, d] = [0n, 0n, BigInt(subsequence), 0n];
  for (let round = 0n; round < 10n; round++) {
    const [first, second] = [0xd2511f53n * a, 0xcd9e8d57n * c];
    const [low, high] = [(BigInt(seed) + round * 0x9e3779b9n) & WORD, (round * 0xbb67ae85n) & WORD];
    [a, b, c, d] = [(second >> 32n) ^ b ^ low, second & WORD, (first >> 32n) ^ d ^ high, first & WORD];
  }
  return [a, b, c, d].map(Number);
}

export default {
  async *run(bench) {
    const { space, size, peers } = bench;
    const scenario = freshMelee(size);
    const job = { work: 'spawn', bytes: RECORD_BYTES * size };
    const checked = Math.min(size, CHECKED);

    const roster = space.buffer('roster', job.bytes);
    const time = await timePasses(bench, (await createSpawn(space, { scenario, roster })).passes);
    const ships = await space.readWords(roster);
    checkEqual('The roster', ships, spawnRoster({ ...scenario, ships: checked }));
    checkEach("The ships' ids", size, (id) => fieldOf(ships, id, FIELDS.SHIP_ID) === id);
    yield { ...job, ...time };

    const seed = scenario.seed >>> 1;
    yield* peers.cuda({
      ...job,
      peers: ['cuRAND Philox'],
      input: new Uint32Array(1),
      parameters: [size, seed],
      check: (words, by) =>
        checkEach(by, checked, (sample) => {
          const index = size - 1 - Math.floor((sample * size) / checked);
          return philox(seed, index).every((word, at) => words[RECORD_WORDS * index + at] === word);
        }),
    });
  },
} satisfies Suite;
