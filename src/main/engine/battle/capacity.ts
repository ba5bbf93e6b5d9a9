import { totalmem } from 'node:os';
import type { Gpu } from '../../../../kernels/base/device.ts';
import { InputError } from '../../../../kernels/base/errors.ts';
import { SHIP_SLOTS } from '../../../../kernels/repair/slots.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { scenarioSchema, type Scenario } from '../../../protocol/setup.ts';

/** A little over what a battle takes. Two exist side by side while one replaces the other. */
const BYTES_PER_SHIP = 2 * 128;

/** WebGPU does not tell how much memory a card has, so hardware is held to its largest binding alone. */
export function maxShips({ device, software }: Gpu): number {
  const blocks = Math.floor(device.limits.maxStorageBufferBindingSize / (16 * SHIP_SLOTS.BLOCK_VECTORS));
  const inMemory = software ? Math.floor(totalmem() / 2 / BYTES_PER_SHIP) : Infinity;
  return Math.min(LIMITS.ships, blocks * SHIP_SLOTS.SHIPS_PER_BLOCK, inMemory);
}

export function refuseTooLarge(gpu: Gpu, { ships }: Scenario): void {
  if (ships <= maxShips(gpu)) return;
  const [wanted, most] = [ships, maxShips(gpu)].map((count) => count.toLocaleString('en'));
  throw new InputError(`${wanted} ships do not fit on ${gpu.name}. The largest fleet that does is ${most}.`);
}

export const keyframeBudget = ({ software }: Gpu) => Math.min(software ? 2 ** 28 : 2 ** 31, totalmem() / 8);

/** On hardware, the largest fleet whose ships can still be told apart with the whole map in view. */
export const defaultScenario = ({ software }: Gpu) => scenarioSchema.parse(software ? {} : { ships: 16_384 });
