import type { Stage } from '../../../../kernels/base/fault.ts';
import type { Views } from '../../../../kernels/compare/views.ts';
import { shapeOf } from '../../../../kernels/grid/layout.ts';
import { blocksFor } from '../../../../kernels/repair/blocks.ts';
import { layoutOf, shotPoolOf } from '../../../../kernels/simulation/scenario.ts';
import type { Simulation } from '../../../../kernels/simulation/simulation.ts';
import type { Layout } from '../checker/layout.ts';
import { LAYOUTS } from './layouts.ts';

export interface StageBuffer {
  buffer: GPUBuffer;
  layout: Layout;
  elements: number;
  /** Its first word is how many are live. The rest are zeros. */
  count?: GPUBuffer;
  /** What an element stands for. A shot is found in the records given here. */
  of?: 'ship' | 'cell' | 'block' | 'bin' | { shotIn: GPUBuffer };
  about: string;
}

/** Every buffer that passes between the stages of one battle, as it stands after a frame. */
export function buffersOf({ pipeline, scenario }: Simulation, views: Views) {
  const { state, shipGrid, shotGrid, histograms, telemetry } = pipeline;
  const ships = { layout: LAYOUTS.ship, elements: scenario.ships, of: 'ship' } as const;
  const cells = {
    layout: LAYOUTS.word,
    elements: shapeOf(layoutOf(scenario)).cells + 1,
    of: 'cell',
  } as const;
  const blocks = { elements: blocksFor(scenario.ships), of: 'block' } as const;
  const shots = (buffer: GPUBuffer, count: GPUBuffer) => ({
    buffer,
    count,
    layout: LAYOUTS.shot,
    elements: shotPoolOf(scenario),
    of: { shotIn: buffer },
  });
  const sortedShots = shots(views.live_sorted, views.earlier_count);

  return {
    earlier_roster: {
      ...ships,
      buffer: views.earlier_roster,
      about: 'The ships as the last frame left them.',
    },
    earlier_shots: {
      ...shots(views.earlier_shots, views.earlier_count),
      about: 'The shots as the last frame left them.',
    },
    sorted_ships: {
      ...ships,
      buffer: views.sorted_by_id,
      layout: LAYOUTS.filedShip,
      about:
        'Each sorted ship and the cell whose range holds it, put back in id order. Dead ships are zeros.',
    },
    ship_starts: { ...cells, buffer: shipGrid.starts, about: 'Where each cell begins in the sorted ships.' },
    sorted_shots: { ...sortedShots, about: 'The shots in flight, in cell order.' },
    shot_starts: { ...cells, buffer: shotGrid.starts, about: 'Where each cell begins in the sorted shots.' },
    damage: {
      ...sortedShots,
      buffer: views.live_damage,
      layout: LAYOUTS.word,
      about: 'The energy of each sorted shot, saturated to a u32.',
    },
    roster: {
      ...ships,
      buffer: state.roster,
      about: 'Every ship by id. A wreck has hull 0, and the frame of its death in the fields after that.',
    },
    moved: {
      ...ships,
      buffer: views.moved_by_id,
      about: 'The living ships as they are handed to the next grid, put back in id order.',
    },
    shot_count: {
      buffer: state.shotCount,
      layout: LAYOUTS.shotCount,
      elements: 1,
      about: 'Shots in flight, refused by a full pool, and in flight before this frame.',
    },
    shots: {
      ...shots(views.live_shots, state.shotCount),
      about: 'The shots that fly on, then the new volley.',
    },
    table: {
      buffer: histograms.table,
      layout: LAYOUTS.word,
      elements: histograms.table.size / 4,
      of: 'bin',
      about: 'For hull, shield and speed in turn: the keys, then the counts.',
    },
    received: { ...ships, buffer: views.received_by_id, about: 'The ships as they came out of the channel.' },
    status: {
      ...blocks,
      buffer: telemetry.status,
      layout: LAYOUTS.word,
      about: 'The bytes repaired in each block; 255 is beyond repair.',
    },
    blocks: {
      ...blocks,
      buffer: telemetry.received,
      layout: LAYOUTS.block,
      about: 'The RS(255,239) blocks after repair: a check, 14 ships, then parity.',
    },
    summary: {
      buffer: telemetry.summary,
      layout: LAYOUTS.summary,
      elements: 1,
      about: 'Blocks repaired and lost, and a digest of what was received.',
    },
  } satisfies Record<string, StageBuffer>;
}

export type BufferName = keyof ReturnType<typeof buffersOf>;

const GRIDS: BufferName[] = ['sorted_ships', 'sorted_shots', 'ship_starts', 'shot_starts'];

/** Of the outputs that go wrong in one frame, the first listed is the one reported. */
export const WIRING: Record<Stage, { inputs: BufferName[]; outputs: BufferName[] }> = {
  spawn: { inputs: [], outputs: ['roster'] },
  grid: { inputs: ['earlier_roster', 'earlier_shots'], outputs: GRIDS },
  convert: { inputs: ['sorted_shots'], outputs: ['damage'] },
  battle: { inputs: [...GRIDS, 'damage'], outputs: ['roster', 'moved', 'shot_count', 'shots'] },
  histogram: { inputs: ['roster'], outputs: ['table'] },
  repair: { inputs: ['roster'], outputs: ['status', 'received', 'blocks', 'summary'] },
};

export const OUTPUTS = [...new Set(Object.values(WIRING).flatMap(({ outputs }) => outputs))];
