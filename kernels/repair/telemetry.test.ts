import { expect, test } from 'vitest';
import { wordStream } from '../base/random.ts';
import { firstDifference, testSpace } from '../base/testing.ts';
import { BLOCK_LOST, blocksFor } from './blocks.ts';
import { noisyChannel, transmit } from './reference.ts';
import { createTelemetry } from './telemetry.ts';

const rosterOf = (ships) => Uint32Array.from({ length: 4 * ships }, wordStream(ships));

/** Sends an earlier frame first, so that anything left over from it would show. */
async function send(roster, { seed, frame, noise }, ...faults) {
  const space = testSpace(...faults);
  const ships = roster.length / 4;
  const clock = space.upload('frame', Uint32Array.of(frame + 1));
  const options = { roster: space.upload('roster', roster), ships, seed, noise, frame: clock };
  const { passes, received, status, summary } = await createTelemetry(space, options);
  await space.run(passes);
  space.write(clock, Uint32Array.of(frame));
  await space.run(passes);
  return {
    received: await space.readWords(received, 64 * blocksFor(ships)),
    status: await space.readWords(status, blocksFor(ships)),
    summary: await space.readWords(summary),
  };
}

async function expectReference(roster, channel) {
  const actual = await send(roster, channel);
  const expected = transmit(roster, channel);
  for (const name in expected) expect(firstDifference(actual[name], expected[name]), name).toBeUndefined();
  return actual;
}

test.each([0, 1, 13, 14, 15, 14 * 256 - 1, 14 * 256, 14 * 256 + 1, 8192, 8193])(
  '%i ships arrive as the reference says',
  (ships) => expectReference(rosterOf(ships), { seed: 7, frame: 3, noise: 3 }),
);

test.each([0, 0.125, 8, 64])('a block is either whole or marked lost at noise %d', async (noise) => {
  const roster = rosterOf(14 * 300);
  const { received, status, summary } = await expectReference(roster, { seed: 2 ** 32 - 1, frame: 9, noise });
  status.forEach((repaired, block) => {
    const ships = received.subarray(64 * block + 4, 64 * block + 60);
    const wrong = firstDifference(ships, roster.subarray(56 * block, 56 * block + 56));
    expect(wrong && repaired !== BLOCK_LOST).toBeFalsy();
  });
  expect([summary[0] > 0, summary[1] > 0]).toEqual([noise > 0 && noise < 64, noise >= 8]);
});

test.each([0.125, 2, 64])('the channel damages %d bytes a block on average', (noise) => {
  const blocks = Math.ceil(4000 / noise);
  const damage = noisyChannel({ seed: 1, frame: 0, noise });
  let damaged = 0;
  for (let block = 0; block < blocks; block++) {
    const bytes = new Uint8Array(255);
    damage(bytes, block);
    for (const byte of bytes) if (byte) damaged++;
  }
  expect(damaged / blocks / noise).toBeCloseTo(1, 1);
});

test('launch-cap loses damaged blocks from 8,192 on, and the corrected launch repairs them', async () => {
  const roster = rosterOf(14 * 8300);
  const channel = { seed: 1, frame: 1, noise: 1 };
  const corrected = await expectReference(roster, channel);
  const buggy = await send(roster, channel, 'launch-cap');
  expect(corrected.summary[1]).toBe(0);
  expect(firstDifference(buggy.status, corrected.status).index).toBeGreaterThanOrEqual(8192);
  expect(new Set(buggy.status.subarray(8192))).toEqual(new Set([0, BLOCK_LOST]));
});
