import { workgroupsFor, WORKGROUP, type Pass } from '../base/dispatch.ts';
import type { Stage } from '../base/fault.ts';
import { createFill } from '../base/fill.ts';
import type { Workspace } from '../base/workspace.ts';
import { createBattle } from '../battle/battle.ts';
import { BATTLE_CONSTANTS } from '../battle/constants.ts';
import { RECORD_BYTES, RECORD_WORDS, SHOT_ENERGY_WORD } from '../battle/records.ts';
import { createConvert } from '../convert/convert.ts';
import { createGrid } from '../grid/grid.ts';
import { ABSENT } from '../grid/layout.ts';
import { createFleetHistograms } from '../histogram/fleet.ts';
import { createTelemetry } from '../repair/telemetry.ts';
import { createSpawn } from '../spawn/spawn.ts';
import { LOG_FRAMES, ROW_WORDS, SALTS } from './frame-log.ts';
import { layoutOf, shotPoolOf, type Scenario } from './scenario.ts';

/** Enough to fill the largest GPUs. More would only add atomics. */
const CENSUS_WORKGROUPS = 1024;
const CENSUS_SHIPS_PER_THREAD = 16;

export type Pipeline = Awaited<ReturnType<typeof createPipeline>>;

/** Allocates a battle's buffers and wires the stages together. */
export async function createPipeline(space: Workspace, scenario: Scenario) {
  const { ships, seed, noise } = scenario;
  const layout = layoutOf(scenario);
  const pool = shotPoolOf(scenario);

  /** All that a frame needs of the one before. */
  const state = {
    roster: space.buffer('roster', ships * RECORD_BYTES),
    shots: space.buffer('shots', pool * RECORD_BYTES),
    shotCount: space.buffer('shot count', 16),
    clock: space.buffer('clock', 64),
  };
  const { roster, shots, shotCount, clock } = state;
  // The roster again, nearly in cell order, which is what makes the next grid cheap.
  const moved = space.buffer('moved', ships * RECORD_BYTES);
  const movedCount = space.buffer('moved count', 4);
  const log = space.buffer('log', 4 * ROW_WORDS * LOG_FRAMES);

  const gridding = Promise.all([
    createGrid(space, { records: moved, count: movedCount, capacity: ships, layout, stable: false }),
    // The order of the shots decides which leftovers a fault finds, so it must not be left to chance.
    createGrid(space, { records: shots, count: shotCount, capacity: pool, layout, stable: true }),
  ]).then(async ([shipGrid, shotGrid]) => {
    const energies = { values: shotGrid.sorted, stride: RECORD_WORDS, offset: SHOT_ENERGY_WORD };
    const convert = await createConvert(space, { ...energies, count: shotCount, capacity: pool });
    const battle = await createBattle(space, {
      scenario,
      shipGrid,
      shotGrid,
      damage: convert.output,
      moved,
      ...state,
    });
    return { shipGrid, shotGrid, convert, battle, clearCounts: await createFill(space, shipGrid.counts, 0) };
  });

  const reporting = Promise.all([
    createFleetHistograms(space, { roster, ships }),
    createTelemetry(space, { roster, ships, seed, noise, frame: clock }),
  ]).then(async ([histograms, telemetry]) => {
    const bind = {
      sizes: { ships, table_rows: histograms.table.size / 16 },
      shot_count: shotCount,
      telemetry: telemetry.summary,
      histograms: histograms.table,
      totals: space.buffer('census totals', 64),
      to_grid: movedCount,
      log,
      ...state,
    };
    const files = ['simulation/census.wgsl', 'battle/state.wgsl', 'battle/records.wgsl', 'base/random.wgsl'];
    const pass = (entry: string, workgroups: number) =>
      space.pass({
        label: `census ${entry}`,
        files,
        entry,
        constants: { ...BATTLE_CONSTANTS, ...SALTS },
        bind,
        workgroups,
      });
    const workgroups = Math.min(CENSUS_WORKGROUPS, workgroupsFor(ships, WORKGROUP * CENSUS_SHIPS_PER_THREAD));
    return {
      histograms,
      telemetry,
      census: await Promise.all([pass('count', workgroups), pass('close', 1)]),
    };
  });

  const mustering = space.pass({
    label: 'muster',
    files: ['simulation/muster.wgsl', 'battle/records.wgsl'],
    entry: 'muster',
    constants: BATTLE_CONSTANTS,
    bind: { ships, roster, moved },
    workgroups: workgroupsFor(ships),
  });

  const parts = [
    gridding,
    reporting,
    createSpawn(space, { scenario, roster }),
    Promise.all([
      createFill(space, shots, ABSENT),
      createFill(space, shotCount, 0),
      createFill(space, clock, 0),
    ]),
    mustering,
    createFill(space, movedCount, ships),
  ] as const;
  // After a failure, no part may still be allocating when the workspace is freed.
  await Promise.allSettled(parts);
  const [
    { shipGrid, shotGrid, convert, battle, clearCounts },
    { histograms, telemetry, census },
    spawn,
    reset,
    ...refill
  ] = await Promise.all(parts);

  // The battle counts each ship into the next grid as it moves it, so only a muster needs the counting pass.
  const [countShips, ...sortShips] = shipGrid.passes;
  const muster = [...refill, clearCounts, countShips];
  const stages: Record<Stage, Pass[]> = {
    spawn: spawn.passes,
    grid: [...sortShips, ...shotGrid.passes],
    convert: convert.passes,
    battle: battle.passes,
    histogram: histograms.passes,
    repair: telemetry.passes,
  };
  return {
    state,
    moved,
    log,
    shipGrid,
    shotGrid,
    damage: convert.output,
    histograms,
    telemetry,
    stages,
    reset,
    muster,
    census,
  };
}
