import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { gpu } from '../../../../kernels/base/testing.ts';
import { CELL } from '../../../../kernels/battle/records.ts';
import { readShip } from '../../../../kernels/battle/ship.ts';
import { referenceBattle } from '../../../../kernels/simulation/reference.ts';
import { scenarioOf } from '../../../../kernels/simulation/testing.ts';
import { SPRITE, SPRITE_BYTES } from '../../../protocol/picture.ts';
import { eventually } from '../../testing/fixtures.ts';
import { Player } from '../battle/player.ts';
import { Lockstep } from './lockstep.ts';
import { sampleCounts } from './search.ts';
import service from './service.ts';

const scenario = scenarioOf({ preset: 'melee', ships: 301, criticals: 300 });
const VIEW = { camera: { x: 5, y: 4, span: 30 }, width: 600, height: 600, selected: null, follow: false };

async function open(faults, frame = 0) {
  const player = await Player.open(gpu, { scenario, faults, edits: {} }, frame);
  onTestFinished(() => player.hold(async (run) => run.destroy()));
  const transfers = { offer: (name, type, content) => ({ name, content }) };
  async function page(comparePicture = async () => {}) {
    const closing = new AbortController();
    const api = service.connect(
      { gpu, player, transfers },
      { page: { comparePicture }, closed: closing.signal },
    );
    onTestFinished(() => api.stopComparing());
    await api.startComparing();
    return { ...api, close: () => closing.abort() };
  }
  return { player, page };
}

async function rowsOf(api, buffer) {
  const { table } = await api.inspectBuffer(buffer);
  const { actual, expected, rows } = await api.bufferPage({ buffer, first: 0, count: 256 });
  const cells = (words, row) =>
    Object.fromEntries(table.columns.map(({ name }, at) => [name, words[row * table.columns.length + at]]));
  return Array.from({ length: rows }, (_, row) => ({
    actual: cells(actual, row),
    expected: cells(expected, row),
  }));
}

test('the search plays on to the first difference, where the inspector shows the same values', async () => {
  const { player, page } = await open(['off-by-compare']);
  const api = await page();
  const first = await api.findFirstDifference({ until: 100_000 });
  expect(first).toMatchObject({ stage: 'convert', buffer: 'damage', actual: 4294967040 });
  expect(player.state.frame).toBe(first.frame);
  expect(await api.nextBufferDifference({ buffer: 'damage', from: 0 })).toBe(first.index);
  expect(await api.nextBufferDifference({ buffer: 'sorted_shots', from: 0 })).toBeNull();

  const { actual: shot } = (await rowsOf(api, 'sorted_shots'))[first.index];
  expect(shot.energy).toBe(0x4f800000);
  expect(await api.locateRow({ buffer: 'damage', row: first.index })).toMatchObject({
    x: shot.x / CELL,
    y: shot.y / CELL,
  });

  const { name, content } = await api.exportBuffer('damage');
  await player.seek(30);
  expect(name).toBe(`misfire-damage-frame-${first.frame}.csv`);
  expect((await text(content())).split('\n')[first.index + 1]).toBe(`${first.index},4294967040,4294967295,1`);
});

test("a stage's inputs and outputs are the reference's frames, also after going back", async () => {
  const { player, page } = await open([], 20);
  const api = await page();
  await player.seek(9);
  const battle = referenceBattle(scenario);
  const rosters = Array.from({ length: 10 }, () => battle.next().value.roster.slice());
  for (const [buffer, frame] of [
    ['earlier_roster', 8],
    ['sorted_ships', 8],
    ['roster', 9],
    ['received', 9],
  ]) {
    const { hullClass, ...ship } = readShip(rosters[frame], 200);
    expect((await rowsOf(api, buffer))[200].actual).toMatchObject({ ...ship, class: hullClass });
  }
  expect(await api.findFirstDifference({ until: 25 })).toBeNull();
  await player.seek(0);
  expect((await api.inspectBuffer('damage')).table.rows).toBe(0);
  await expect(api.inspectBuffer('constructor')).rejects.toThrow('There is no buffer "constructor".');
});

test('a cancelled search leaves the battle where it was', async () => {
  const { player, page } = await open(['launch-cap'], 3);
  const search = (await page()).findFirstDifference({ until: 1_000_000 });
  await eventually(() => expect(player.state.replay.done).toBeGreaterThan(0));
  player.cancelReplay();
  expect(await search).toBeNull();
  expect(player.state).toMatchObject({ frame: 3, replay: null, comparing: true });
});

test('pictures ring the ships that are counted, and a page that does not answer is sent no more', async () => {
  const { player, page } = await open(['stale-rng']);
  const pictures = [];
  let answer;
  const api = await page((picture) => new Promise((resolve) => (pictures.push(picture), (answer = resolve))));
  api.lookAtBoth(VIEW);
  await eventually(() => expect(pictures).toHaveLength(1));
  const [{ chosen, corrected, wrong }] = pictures;
  const ringed = ({ layer }) =>
    layer.sprites.filter((byte, at) => at % SPRITE_BYTES === 13 && byte & SPRITE.FLAG_DIFFERS).length;
  expect(wrong.received).toBeGreaterThan(290);
  expect([ringed(chosen), ringed(corrected)]).toEqual([wrong.received, wrong.received]);
  expect((await api.differenceCounts({ points: 2 }))[0].ships).toBe(wrong.received);

  for (let frame = 1; frame <= 5; frame++) await player.seek(frame);
  expect(pictures).toHaveLength(1);
  answer();
  await eventually(() => expect(pictures.map(({ corrected }) => corrected.stats.frame)).toEqual([0, 5]));
  api.close();
  answer();
});

test('the twin is freed when the last page stops comparing, and the battle goes on without a replay', async () => {
  const { player, page } = await open(['wrapping-cast'], 20);
  const alone = player.run.history.at(12).hash;
  const [one, other] = [await page(), await page()];
  const { run } = player;
  const { space } = Lockstep.of(run.simulation).corrected;
  await one.stopComparing();
  expect(space.bytes).toBeGreaterThan(0);
  other.close();
  await eventually(() => expect(space.bytes).toBe(0));
  await player.seek(12);
  expect(player.run).toBe(run);
  expect(run.history.at(12).hash).toBe(alone);
  await expect(one.inspectBuffer('roster')).rejects.toThrow('not running');
});

test('one wrong frame in a long timeline is still drawn', () => {
  const timeline = new Uint32Array(2 * 100_000);
  timeline.set([1, 3], 2 * 77_777);
  expect(sampleCounts(timeline, 600).filter(({ elements }) => elements)).toEqual([
    { frame: 77_777, ships: 1, elements: 3 },
  ]);
});
