import { workgroupsFor } from '../base/dispatch.ts';
import { createFill } from '../base/fill.ts';
import type { Constants, Workspace } from '../base/workspace.ts';
import { BATTLE_CONSTANTS } from '../battle/constants.ts';
import { SHIP_SLOTS } from '../repair/slots.ts';
import { BLOCK_LOST } from '../repair/blocks.ts';
import { shotPoolOf } from '../simulation/scenario.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** At five bytes each, this keeps a density picture under 3 MiB. */
export const MAX_TEXELS = 600_000;

const EXPLOSION_FRAMES = 36;

/** The `Sight` of sight.wgsl, without what the battle itself knows. */
export interface Sight {
  corner: number[];
  size: number[];
  texels: number[];
  texel_size: number;
  distant: boolean;
}

/** The codes of the sprite format, which belongs to whoever draws. */
export type SpriteFormat = Constants & { MAX_SPRITES: number };

/** Culls a battle to a rectangle, as sprites or, when they are too many, as a density picture. */
export async function createView(
  space: Workspace,
  simulation: Simulation,
  format: SpriteFormat,
  twin = simulation,
) {
  const { pipeline, scenario } = simulation;
  const { ships } = scenario;
  const pool = shotPoolOf(scenario);
  const spriteCount = space.buffer('sprite count', 4);
  const sprites = space.buffer('sprites', 16 * Math.min(format.MAX_SPRITES, ships + pool));
  const picture = space.buffer('density picture', 5 * MAX_TEXELS);
  const bind = {
    sight: {},
    received: pipeline.telemetry.received,
    status: pipeline.telemetry.status,
    twin: twin.pipeline.telemetry.received,
    shot_count: pipeline.state.shotCount,
    shots: pipeline.shotGrid.sorted,
    damage: pipeline.damage,
    sprite_count: spriteCount,
    counts: space.buffer('density counts', 20 * MAX_TEXELS),
    sprites,
    picture,
  };
  const pass = (file: string, entry: string, threads: number) =>
    space.pass({
      label: entry,
      files: [file, 'view/sight.wgsl', 'battle/records.wgsl', 'battle/state.wgsl'],
      entry,
      constants: { ...BATTLE_CONSTANTS, ...SHIP_SLOTS, ...format, BLOCK_LOST, EXPLOSION_FRAMES },
      bind,
      workgroups: workgroupsFor(threads),
    });
  const [clear, pack, ...density] = await Promise.all([
    createFill(space, spriteCount, 0),
    pass('view/pack-sprites.wgsl', 'pack_sprites', Math.max(ships, pool)),
    pass('view/draw-density.wgsl', 'count_ships', ships),
    pass('view/draw-density.wgsl', 'shade', MAX_TEXELS / 4),
  ]);

  /** Queues the work at once, so it shows the frame that was queued last. */
  function draw({ distant, ...sight }: Sight): Promise<void> {
    const passes = distant ? density : ships + pool > format.MAX_SPRITES ? [pack, ...density] : [pack];
    for (const each of passes)
      each.update('sight', { ...sight, distant: Number(distant), frame: simulation.frame, ships });
    return space.run([clear, ...passes]);
  }
  return { draw, spriteCount, sprites, picture };
}
