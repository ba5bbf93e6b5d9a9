import { expect, test } from 'vitest';
import { randomWords } from '../base/random.ts';
import { EDGE_SIZES, testSpace } from '../base/testing.ts';
import { FIELDS, setField } from '../battle/records.ts';
import { createFleetHistograms, readFleetHistograms } from './fleet.ts';
import { FLEET_BINS, MEASURES } from './measures.ts';
import { fleetHistogramTable } from './reference.ts';

async function histograms(ships, ...faults) {
  const space = testSpace(...faults);
  const roster = space.buffer('roster', 16 * ships);
  const { passes, table } = await createFleetHistograms(space, { roster, ships });
  return async (records) => {
    space.write(roster, records);
    await space.run(passes);
    return space.readWords(table);
  };
}

function fleet(...shares) {
  const records = new Uint32Array(4 * shares.length);
  shares.forEach((share, ship) =>
    MEASURES.forEach(({ field, high }) => setField(records, ship, field, Math.floor(share * high))),
  );
  return records;
}

test.each([...EDGE_SIZES, 2 ** 22 + 1])(
  'matches the reference for %i ships, frame after frame',
  async (ships) => {
    const tableOf = await histograms(ships);
    for (const frame of [0, 1]) {
      const [salt] = randomWords(ships, 0, frame, 0);
      const records = new Uint32Array(4 * ships).map((_, index) => Math.imul(index + salt, 0x9e3779b1));
      expect(await tableOf(records)).toEqual(fleetHistogramTable(records));
    }
  },
);

test('leaves out the dead, and counts the maximum in the last bin', async () => {
  const records = fleet(1, 1, 1);
  setField(records, 1, FIELDS.SHIP_HULL, 0);
  const read = readFleetHistograms(await (await histograms(3))(records));
  expect(read.map(({ name }) => name)).toEqual(['hull', 'shield', 'speed']);
  for (const { counts } of read) expect(counts).toEqual([...Array(FLEET_BINS - 1).fill(0), 2]);
});

test('top-bin moves the maximum out and its key in, and leaves no trace in a later frame', async () => {
  const tableOf = await histograms(2, 'top-bin');
  for (const { counts } of readFleetHistograms(await tableOf(fleet(1, 0.99)))) {
    expect([counts[0], counts.at(-1)]).toEqual([FLEET_BINS, 1]);
  }
  expect(await tableOf(fleet(0.5, 0.2))).toEqual(fleetHistogramTable(fleet(0.5, 0.2)));
});
