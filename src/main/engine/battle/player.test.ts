import { expect, onTestFinished, test, vi } from 'vitest';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { gpu } from '../../../../kernels/base/testing.ts';
import { scenarioOf } from '../../../../kernels/simulation/testing.ts';
import { maxShips } from './capacity.ts';
import { exportShips } from './exports.ts';
import { Player } from './player.ts';
import { Run } from './run.ts';

const setupOf = (changes = {}) => ({
  scenario: scenarioOf({ preset: 'melee', ships: 300, ...changes }),
  faults: [],
  edits: {},
});

async function open(...args) {
  const player = await Player.open(gpu, ...args);
  onTestFinished(() => {
    player.pause();
    return player.hold(async (run) => run.destroy());
  });
  return player;
}

/** From the GPU, not from the history, which would hide a wrong replay. */
const hashOn = async ({ simulation }) => (await simulation.lastRows(1)).slice(4, 6).join();

test('seeking gives the frame first seen, however few keyframes fit', async () => {
  const plain = await Run.create(gpu, setupOf());
  const hashes = [];
  for (let frame = 0; frame <= 100; frame++) hashes.push(await plain.goTo(frame).then(() => hashOn(plain)));

  const run = await Run.create(gpu, setupOf(), {
    keyframeBytes: 3 * plain.simulation.keyframeBytes,
    timed: true,
  });
  for (const frame of [100, 99, 0, 64, 65, 1, 33, 32, 97]) {
    await run.goTo(frame);
    expect(await hashOn(run)).toBe(hashes[frame]);
  }
  expect(run.history.rows).toEqual(plain.history.rows);
  expect(Object.keys(run.stageMicroseconds)).toHaveLength(6);
  for (const each of [plain, run]) each.destroy();
});

test('a switch shows the same frame as those kernels make it, and switching back restores it', async () => {
  const player = await open(setupOf(), 20);
  const corrected = await hashOn(player.run);
  await player.configure({ setup: { faults: ['stale-rng', 'launch-cap'] } });
  expect(player.state).toMatchObject({ frame: 20, dormant: { 'launch-cap': '22 of 8,192 blocks' } });
  expect(await hashOn(player.run)).not.toBe(corrected);
  await player.configure({ setup: { faults: [] } });
  expect(await hashOn(player.run)).toBe(corrected);
});

test('steps add up when they come faster than they are run', async () => {
  const player = await open(setupOf(), 5);
  await Promise.all([10, 1, -1, -100, 3].map((frames) => player.step(frames)));
  expect(player.state).toMatchObject({ frame: 3, replay: null });
});

test.each([{}, { faults: ['top-bin'] }])('cancelling a long replay of %o changes nothing', async (setup) => {
  const player = await open(setupOf(), 12);
  const before = await hashOn(player.run);
  player.subscribe(() => player.state.replay?.done && player.cancelReplay());
  await player.configure({ setup, frame: 900_000 });
  expect(player.state).toMatchObject({ frame: 12, replay: null, setup: { faults: [] } });
  expect(await hashOn(player.run)).toBe(before);
});

test('a refused setup leaves the last good one running', async () => {
  const player = await open(setupOf(), 3);
  const edits = { 'grid/sort-key.wgsl': SOURCES['grid/sort-key.wgsl'].replace('return', 'retrun') };
  await expect(player.configure({ setup: { edits } })).rejects.toThrow(/^grid\/sort-key.wgsl:\d+:/);
  await expect(player.configure({ setup: { faults: ['none'] } })).rejects.toThrow('no fault "none"');
  const scenario = scenarioOf({ ships: maxShips(gpu) + 1 });
  await expect(player.configure({ setup: { scenario } })).rejects.toThrow(maxShips(gpu).toLocaleString('en'));
  await player.step(1);
  expect(player.state).toMatchObject({ frame: 4, setup: setupOf() });
});

test('play pauses when one team is left', async () => {
  const player = await open(
    setupOf({ ships: 12, criticals: 10_000, map: { columns: 2, rows: 2 }, teams: 2 }),
  );
  player.setSpeed(8);
  player.play();
  await vi.waitFor(() => expect(player.state.playing).toBe(false), { timeout: 60_000 });
  expect(player.state.frame).toBeGreaterThanOrEqual(player.state.outcome.frame);
});

test('a checkpoint resumes at the same frame, with the history', async () => {
  const first = await open(setupOf(), 30);
  const second = await open(setupOf(), 30, await first.checkpoint(Infinity));
  expect(await hashOn(second.run)).toBe(await hashOn(first.run));
  expect(second.run.history.rows).toEqual(first.run.history.rows);
});

test('a range of ships holds the rows of each frame, and leaves the player where it was', async () => {
  const player = await open(setupOf(), 20);
  async function rowsOf(first, last) {
    let text = '';
    for await (const chunk of (await exportShips(player, first, last))(
      new AbortController().signal,
      () => {},
    ))
      text += chunk;
    return text.trim().split('\n').slice(1);
  }
  const range = await rowsOf(19, 21);
  expect(range.filter((row) => row.startsWith('1,,20,'))).toEqual(await rowsOf(20, 20));
  expect(new Set(range.map((row) => row.split(',')[2]))).toEqual(new Set(['19', '20', '21']));
  expect(player.state.frame).toBe(20);
});

test('GPU memory stays within its budget however long the battle, and all comes back', async () => {
  const live = new Set();
  const create = gpu.device.createBuffer.bind(gpu.device);
  gpu.device.createBuffer = (descriptor) => {
    const buffer = create(descriptor);
    const destroy = buffer.destroy.bind(buffer);
    buffer.destroy = () => (live.delete(buffer), destroy());
    if (!(descriptor.usage & GPUBufferUsage.MAP_READ)) live.add(buffer);
    return buffer;
  };
  onTestFinished(() => delete gpu.device.createBuffer);

  const run = await Run.create(gpu, setupOf({ ships: 20 }), { keyframeBytes: 8000, timed: true });
  await run.goTo(100);
  const early = live.size;
  await run.goTo(1000);
  expect(live.size).toBe(early);
  run.destroy();
  expect(live.size).toBe(0);
});
