import { setTimeout as sleep } from 'node:timers/promises';
import type { Gpu } from '../../../kernels/base/device.ts';
import type { Setup } from '../../protocol/setup.ts';
import { patienceFor } from '../engine/watchdog/watchdog.ts';
import { EXIT } from './exit.ts';

/** Nobody is watching a script, and its machine may be busy, so it waits longer than the window does. */
const EXTRA_PATIENCE = 3;

/** Ends the command if a session's edited kernels hang the GPU. */
export async function guardAgainstHangs(gpu: Gpu, { scenario, edits }: Setup): Promise<void> {
  const files = Object.keys(edits);
  const seconds = Math.round(EXTRA_PATIENCE * patienceFor(gpu, scenario.ships));
  while (files.length) {
    const alarm = setTimeout(() => {
      console.error(
        `misfire: The edit of ${files.join(', ')} did not finish within ${seconds} s. Look for an endless loop.`,
      );
      process.exit(EXIT.badInput);
    }, 1000 * seconds);
    await gpu.device.queue.onSubmittedWorkDone().catch(() => undefined);
    clearTimeout(alarm);
    await sleep(1000);
  }
}
