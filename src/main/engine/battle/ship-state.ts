import { CELL, FULL_TURN } from '../../../../kernels/battle/records.ts';
import { readShip } from '../../../../kernels/battle/ship.ts';
import { BLOCK_LOST } from '../../../../kernels/repair/blocks.ts';
import { blockOfShip, slotOfShip } from '../../../../kernels/repair/slots.ts';
import type { Simulation } from '../../../../kernels/simulation/simulation.ts';
import type { ShipState } from '../../../protocol/battle.ts';

/** One ship as received in the frame that was queued last. */
export async function readShipState(
  { space, pipeline, scenario }: Simulation,
  id: number,
): Promise<ShipState | null> {
  if (id >= scenario.ships) return null;
  const [record, [status]] = await Promise.all([
    space.readWords(pipeline.telemetry.received, 4, 4 * slotOfShip(id)),
    space.readWords(pipeline.telemetry.status, 1, blockOfShip(id)),
  ]);
  const { team, hullClass, x, y, heading, speed, hull, shield } = readShip(record, 0);
  const flying = hull
    ? { heading: (heading * 360) / FULL_TURN, speed: speed / CELL, shield }
    : { heading: 0, speed: 0, shield: 0 };
  return {
    id,
    team: Math.min(team, 2),
    hullClass,
    x: x / CELL,
    y: y / CELL,
    hull,
    ...flying,
    lostSignal: status === BLOCK_LOST,
  };
}
