import fc from 'fast-check';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, serveForTest } from '../../testing/fixtures.ts';

const SESSION = resolve('src/main/engine/session/version-1.json');
const view = (width, height) => ({
  camera: { x: 8, y: 5, span: 12 },
  width,
  height,
  selected: null,
  follow: false,
});

test('a page that never answers is sent one picture, holds no other tab up, and then gets the latest', async () => {
  const server = await serveForTest(undefined, [SESSION]);
  const frames = [];
  let wake;
  const asleep = new Promise((resolve) => (wake = resolve));
  const slow = await server.page({ picture: ({ stats }) => (frames.push(stats.frame), asleep) });
  await slow.api.look(view(400, 300));
  await eventually(() => expect(frames).toHaveLength(1));

  const second = await server.page();
  await second.api.look(view(300, 200));
  await second.api.play();
  await eventually(() => expect(second.latest.picture.stats.frame).toBeGreaterThan(50));
  await second.api.seek(40);
  expect(frames).toHaveLength(1);
  wake();
  await eventually(() => expect(frames.slice(1)).toEqual([40]));
});

test('1,000 rapid toggles, seeks and resizes end on the right frame', async () => {
  const server = await serveForTest(undefined, [SESSION]);
  const { api, latest } = await server.page();
  await api.seek(30);
  const { stats } = await api.snapshot(view(64, 64));

  const size = fc.integer({ min: 1, max: 2000 });
  const actions = fc.oneof(
    fc
      .subarray(['stale-rng', 'top-bin', 'stale-tail'])
      .map((faults) => () => api.configure({ setup: { faults } })),
    fc.nat(60).map((frame) => () => api.seek(frame)),
    fc.tuple(size, size).map((sides) => () => api.look(view(...sides))),
  );
  const asked = [];
  for (const [index, act] of fc.sample(actions, { seed: 1, numRuns: 1000 }).entries()) {
    asked.push(act());
    // Some requests get under way before the next takes over.
    if (index % 10 === 0) await api.history({ points: 2 });
  }
  await Promise.all([
    ...asked,
    api.configure({ setup: { faults: ['top-bin'] }, frame: 30 }),
    api.look(view(99, 99)),
  ]);
  await eventually(() => expect(latest.picture.stats).toEqual(stats));
  expect(server.errors()).toBe('');
});
