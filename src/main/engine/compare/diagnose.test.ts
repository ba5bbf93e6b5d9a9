import { describe, expect, test } from 'vitest';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { gpu } from '../../../../kernels/base/testing.ts';
import { FAULTS } from '../../../../kernels/faults.ts';
import { scenarioOf } from '../../../../kernels/simulation/testing.ts';
import { Run } from '../battle/run.ts';
import { diagnose } from './diagnose.ts';
import { Lockstep } from './lockstep.ts';

const setupOf = (scenario, faults = [], edits = {}) => ({ scenario: scenarioOf(scenario), faults, edits });
const BUSY = { preset: 'melee', ships: 701, criticals: 300, noise: 6 };

describe('each fault is traced to its own stage', () => {
  const VALUES = {
    'wrapping-cast': { buffer: 'damage', expected: 4294967295, actual: 0 },
    'off-by-compare': { buffer: 'damage', expected: 4294967295, actual: 4294967040 },
    'never-written': { buffer: 'damage', index: 0, actual: 0xcdcdcdcd },
    'top-bin': { frame: 0, element: 'the count of hull bin 0' },
    'stale-rng': { frame: 0, buffer: 'roster' },
    'stale-tail': { buffer: 'sorted_shots' },
    'short-key': { frame: 1, field: 'cell' },
    'launch-cap': { frame: 0, buffer: 'status', element: 'block 8192' },
  };
  test.each(FAULTS)('$id', async ({ id, stage, trigger }) => {
    const { finding } = await diagnose(gpu, setupOf(trigger.scenario, [id]), trigger.frames);
    expect(finding).toMatchObject({ stage, ...VALUES[id] });
    expect(finding.actual).not.toBe(finding.expected);
    if (id === 'short-key') expect(finding.expected - finding.actual).toBe(2 ** 18);
  });
});

test.each([
  BUSY,
  { ships: 0 },
  { ships: 1 },
  { ships: 900, map: { columns: 1, rows: 1 } },
  { preset: 'melee', ships: 600, shotPool: 3, noise: 64 },
])('the corrected kernels raise no alarm in %j', async (scenario) => {
  expect(await diagnose(gpu, setupOf(scenario), 40)).toEqual({ finding: undefined, dormant: {} });
});

test('a fault that never bites is called dormant', async () => {
  const { finding, dormant } = await diagnose(gpu, setupOf({ ships: 140 }, ['launch-cap']), 3);
  expect(finding).toBeUndefined();
  expect(dormant).toEqual({ 'launch-cap': '10 of 8,192 blocks' });
});

test('one wrong bit in one ship is found in its frame, whatever follows from it', async () => {
  const file = 'battle/fly-ships.wgsl';
  const wrong = 'roster[id] = next ^ placed(u32(id == 77 && clock.frame == 5), SHIP_SHIELD);';
  const edits = { [file]: SOURCES[file].replace('roster[id] = next;', wrong) };
  const { finding } = await diagnose(gpu, setupOf(BUSY, [], edits), 40);
  expect(finding).toMatchObject({ frame: 5, stage: 'battle', index: 77, field: 'shield', wrong: 1 });
  expect(finding.actual ^ finding.expected).toBe(1);
});

test('an edit cannot blind the checker', async () => {
  const edits = { 'compare/compare.wgsl': SOURCES['compare/compare.wgsl'].replace('wrong != 0', 'false') };
  const { finding } = await diagnose(gpu, setupOf(BUSY, ['top-bin'], edits), 0);
  expect(finding.stage).toBe('histogram');
});

test('going back through keyframes gives the counts first seen', async () => {
  const run = await Run.create(gpu, setupOf(BUSY, ['wrapping-cast']), {
    keyframeBytes: 2 ** 16,
    timed: true,
  });
  const lockstep = await Lockstep.join(run);
  await run.goTo(27);
  const at27 = await lockstep.wrongNow();
  await run.goTo(50);
  const [timeline, first] = [await lockstep.timeline(), await lockstep.firstDifference()];
  for (const frame of [0, 41, 3, 27]) await run.goTo(frame);
  expect(await lockstep.wrongNow()).toEqual(at27);
  expect(await lockstep.timeline()).toEqual(timeline);
  expect(await lockstep.firstDifference()).toEqual(first);
  expect(timeline.findIndex(Boolean) >> 1).toBe(first.frame);
  expect(timeline[2 * 27]).toBe(at27.received);
  expect(at27.received).toBeGreaterThan(0);
  run.destroy();
  expect(lockstep.corrected.space.bytes).toBe(0);
});
