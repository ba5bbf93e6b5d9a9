import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import { createScan } from '../base/scan.ts';
import type { Workspace } from '../base/workspace.ts';
import { COUNT_IN_FILES, type Grid } from '../grid/grid.ts';
import { shapeOf } from '../grid/layout.ts';
import { layoutOf, shotPoolOf, type Scenario } from '../simulation/scenario.ts';
import { BATTLE_CONSTANTS as constants } from './constants.ts';
import { CELL, RECORD_BYTES } from './records.ts';
import { RULES } from './rules.ts';

export interface BattleInputs {
  scenario: Scenario;
  shipGrid: Grid;
  shotGrid: Grid;
  damage: GPUBuffer;
  clock: GPUBuffer;
  /** The rest are written. */
  moved: GPUBuffer;
  roster: GPUBuffer;
  shots: GPUBuffer;
  shotCount: GPUBuffer;
}

export async function createBattle(space: Workspace, inputs: BattleInputs): Promise<{ passes: Pass[] }> {
  const { scenario, shipGrid, shotGrid, damage, clock, moved, roster, shots, shotCount } = inputs;
  const { ships, seed, criticals } = scenario;
  const layout = layoutOf(scenario);
  const pool = shotPoolOf(scenario);
  const applicantCount = pool + Math.ceil(ships / RULES.RELOAD);
  const applicants = space.buffer('applicants', applicantCount * RECORD_BYTES);
  const slots = createScan(space, 'shot slots', applicantCount);

  const shared = ['battle/arena.wgsl', 'battle/records.wgsl'];
  const bind = {
    arena: { size: [layout.columns * CELL, layout.rows * CELL], seed, criticals, shot_pool: pool },
    shape: shapeOf(layout),
    live_shots: shotCount,
    ships: shipGrid.sorted,
    ship_starts: shipGrid.starts,
    shots: shotGrid.sorted,
    damage,
    applicants,
    applying: slots.counts,
  };
  const passes = await Promise.all([
    space.pass({
      label: 'fly ships',
      files: [
        'battle/fly-ships.wgsl',
        'battle/survey.wgsl',
        'battle/steering.wgsl',
        'battle/state.wgsl',
        'base/random.wgsl',
        ...shared,
        ...COUNT_IN_FILES,
      ],
      entry: 'fly_ships',
      constants,
      bind: { ...bind, clock, shot_starts: shotGrid.starts, moved, roster, cell_counts: shipGrid.counts },
      workgroups: workgroupsFor(ships),
    }),
    space.pass({
      label: 'fly shots',
      files: ['battle/fly-shots.wgsl', 'grid/cell.wgsl', ...shared],
      entry: 'fly_shots',
      constants,
      bind,
      workgroups: workgroupsFor(pool),
    }),
    slots.passes,
    space.pass({
      label: 'admit shots',
      files: ['battle/admit-shots.wgsl', 'battle/state.wgsl'],
      entry: 'admit_shots',
      bind: {
        pool: { capacity: pool, applicants: applicantCount },
        applicants,
        slots: slots.starts,
        shots,
        shot_count: shotCount,
      },
      workgroups: workgroupsFor(applicantCount),
    }),
  ]);
  return { passes: passes.flat() };
}
