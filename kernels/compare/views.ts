import { workgroupsFor } from '../base/dispatch.ts';
import type { Workspace } from '../base/workspace.ts';
import { FIELDS, RECORD_BYTES, RECORD_WORDS } from '../battle/records.ts';
import { ABSENT, shapeOf } from '../grid/layout.ts';
import { SHIP_SLOTS } from '../repair/slots.ts';
import { layoutOf, shotPoolOf } from '../simulation/scenario.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** A sorted ship's record and its cell. */
const FILED_WORDS = RECORD_WORDS + 1;

export type Views = Awaited<ReturnType<typeof createViews>>;

/** What a battle's own buffers cannot show after a frame: its inputs, and its outputs with no chance in them. */
export async function createViews(space: Workspace, { pipeline, scenario }: Simulation) {
  const { ships } = scenario;
  const pool = shotPoolOf(scenario);
  const { roster, shots, shotCount } = pipeline.state;
  const records = (label: string, count: number) => space.buffer(label, count * RECORD_BYTES);
  const views = {
    earlier_roster: records('earlier roster', ships),
    earlier_shots: records('earlier shots', pool),
    earlier_count: space.buffer('earlier shot count', 4),
    sorted_by_id: space.buffer('sorted ships by id', Math.max(1, ships) * 4 * FILED_WORDS),
    moved_by_id: records('moved ships by id', ships),
    received_by_id: records('received ships by id', ships),
    live_sorted: records('live sorted shots', pool),
    live_damage: space.buffer('live damage', 4 * pool),
    live_shots: records('live shots', pool),
  };
  const bind = {
    ...views,
    sizes: { ships, shot_pool: pool, cells: shapeOf(layoutOf(scenario)).cells },
    shot_pool: pool,
    shot_count: shotCount,
    roster,
    shots,
    starts: pipeline.shipGrid.starts,
    sorted: pipeline.shipGrid.sorted,
    sorted_shots: pipeline.shotGrid.sorted,
    damage: pipeline.damage,
    moved: pipeline.moved,
    blocks: pipeline.telemetry.received,
  };
  const pass = (file: string, entry: string, threads: number) =>
    space.pass({
      label: entry,
      files: [`compare/${file}.wgsl`, 'battle/records.wgsl'],
      entry,
      constants: { ...FIELDS, ...SHIP_SLOTS, ABSENT, FILED_WORDS },
      bind,
      workgroups: workgroupsFor(threads),
    });
  return {
    ...views,
    before: [await pass('remember', 'remember', Math.max(ships, pool))],
    after: [await pass('by-id', 'by_id', ships), await pass('live-shots', 'copy_live', pool)],
  };
}
