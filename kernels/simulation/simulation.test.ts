import { expect, test } from 'vitest';
import { EDGE_SIZES, firstDifference, gpu, testSpace } from '../base/testing.ts';
import { withWorkspace } from '../base/workspace.ts';
import { FAULTS } from '../faults.ts';
import { readRow } from './frame-log.ts';
import { referenceBattle } from './reference.ts';
import { Simulation } from './simulation.ts';
import { scenarioOf } from './testing.ts';

async function play(simulation, lastFrame) {
  const reports = [];
  while (simulation.frame < lastFrame) {
    const [first, frames] = [simulation.frame + 1, Math.min(50, lastFrame - simulation.frame)];
    const rows = await simulation.advance(frames);
    for (let index = 0; index < frames; index++) reports.push(readRow(rows, index, first + index));
  }
  return reports;
}

const start = (changes, ...faults) => Simulation.create(testSpace(...faults), scenarioOf(changes));

async function expectAsReference(changes, lastFrame) {
  const simulation = await start(changes);
  const reports = await play(simulation, lastFrame);
  for (const { report, roster } of referenceBattle(simulation.scenario)) {
    expect(reports[report.frame]).toEqual(report);
    if (report.frame < lastFrame) continue;
    expect(
      firstDifference(
        await simulation.space.readWords(simulation.pipeline.state.roster, roster.length),
        roster,
      ),
    ).toBeUndefined();
    break;
  }
  return reports;
}

const living = ({ alive }) => alive[0] + alive[1] + alive[2];

test.each(['fronts', 'melee'].flatMap((preset) => [1, 2, 3].map((seed) => ({ preset, seed }))))(
  '$preset with seed $seed matches the reference in each of 300 frames',
  async (changes) => {
    const reports = await expectAsReference({ ...changes, ships: 2000 }, 300);
    expect(living(reports[300])).toBeLessThan(2000);
  },
);

test('matches the reference at every edge size', async () => {
  for (const ships of EDGE_SIZES)
    await expectAsReference({ preset: 'melee', ships, criticals: 500, noise: 5 }, 4);
});

// The software adapter would take minutes.
test.skipIf(gpu.software)('every ship flies on past 65,535 workgroups', async () => {
  const ships = 65_535 * 256 + 300;
  const simulation = await start({ ships });
  const rosterAt = async (frame) =>
    play(simulation, frame).then(() => simulation.space.readWords(simulation.pipeline.state.roster));
  const [before, after] = [await rosterAt(0), await rosterAt(1)];
  let flown = 0;
  for (let at = 0; at < 4 * ships; at += 4) {
    const step = Math.hypot(after[at] - before[at], after[at + 1] - before[at + 1]);
    if (step > 0 && step < 50 && after[at + 2] === before[at + 2]) flown++;
  }
  expect(flown).toBe(ships);
});

test('the kernels for hardware and for software give the same frames', async () => {
  const scenario = scenarioOf({ preset: 'melee', ships: 3000, noise: 3 });
  const [hardware, software] = await Promise.all(
    [false, true].map((software) =>
      withWorkspace({ ...gpu, software }, {}, async (space) =>
        play(await Simulation.create(space, scenario), 10),
      ),
    ),
  );
  expect(hardware).toEqual(software);
});

test('a full pool refuses shots by the same rule as the reference, and counts them', async () => {
  const reports = await expectAsReference({ preset: 'melee', ships: 1000, shotPool: 50 }, 40);
  expect(reports[40].shots).toBe(50);
  expect(reports[40].refused).toBeGreaterThan(0);
});

test('no ship is dropped from a pile-up, which thins out until it can fight', async () => {
  const reports = await expectAsReference({ ships: 3000, map: { columns: 1, rows: 1 } }, 400);
  expect(living(reports[10])).toBe(3000);
  expect(reports.some(({ shots }) => shots > 0)).toBe(true);
});

test('a pile-up of 300,000 ships does not hang the GPU', async () => {
  const reports = await play(await start({ ships: 300_000, map: { columns: 1, rows: 1 } }), 2);
  expect(living(reports[2])).toBe(300_000);
});

test('one team flies in peace through a channel that destroys every block', async () => {
  const reports = await expectAsReference({ ships: 700, teams: 1, noise: 64 }, 30);
  expect(reports[30]).toMatchObject({ alive: [700, 0, 0], shots: 0, lost: 50 });
});

test.each(['fronts', 'melee'])('a %s battle ends', async (preset) => {
  const simulation = await start({ preset, ships: 300 });
  let teams = 3;
  while (teams > 1 && simulation.frame < 6000) {
    teams = (await play(simulation, simulation.frame + 200)).at(-1).alive.filter(Boolean).length;
  }
  expect(teams).toBe(1);
});

test.each(FAULTS)(
  '$id changes the hash in its scenario, the same way in every run',
  async ({ id, trigger }) => {
    const hashWith = async (...faults) =>
      (await play(await start(trigger.scenario, ...faults), trigger.frames)).at(-1).hash;
    const buggy = await hashWith(id);
    expect(buggy).not.toBe(await hashWith());
    expect(await hashWith(id)).toBe(buggy);
  },
);

test('a restored keyframe replays the same frames, leftovers in the shot pool included', async () => {
  const simulation = await start({ preset: 'melee', ships: 1000 }, 'stale-tail');
  const early = await play(simulation, 150);
  const buffer = simulation.space.buffer('keyframe', simulation.keyframeBytes);
  await simulation.save(buffer);
  const later = await play(simulation, 200);
  await simulation.restore({ frame: 150, buffer });
  expect(await play(simulation, 200)).toEqual(later);
  simulation.rewind();
  expect(await play(simulation, 150)).toEqual(early);
});
