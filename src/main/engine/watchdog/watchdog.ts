import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Gpu } from '../../../../kernels/base/device.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { remember } from '../supervisor-link.ts';
import { die } from './die.ts';
import { PULSE, TICK_MS } from './pulse.ts';

/** Misfire's own kernels always end, however slowly, so only a broken driver outlasts this. */
const TRUSTED_SECONDS = 900;
const DISTRUSTED_SECONDS = 5;
/** Several times what a frame costs on two cores. */
const SOFTWARE_SECONDS_PER_SHIP = 50e-6;

/** The seconds to give `distrust` for work on fleets of its own. */
export const patienceFor = ({ software }: Gpu, ships: number) =>
  DISTRUSTED_SECONDS + Number(software) * ships * SOFTWARE_SECONDS_PER_SHIP;

/** Ends the engine when its device is lost, its GPU hangs or its supervisor goes. */
export class Watchdog {
  readonly #pulse = new Int32Array(new SharedArrayBuffer(4 * Object.keys(PULSE).length));
  readonly #jobs = new Set<{ label: string; seconds: number }>();
  /** The latest battle is last. Those before it may still have work on the GPU. */
  readonly #battles: Setup[] = [];

  constructor(thread: URL, onOrphaned: () => void) {
    Atomics.store(this.#pulse, PULSE.allowanceMs, 1000 * TRUSTED_SECONDS);
    new Worker(thread, { workerData: this.#pulse }).on('message', onOrphaned);
  }

  async watch({ device, software }: Gpu): Promise<never> {
    Atomics.store(this.#pulse, PULSE.software, Number(software));
    void device.lost.then(() => die('device-lost'));
    for (;;) {
      const replaced = this.#battles.length - 1;
      await device.queue.onSubmittedWorkDone().catch(() => undefined);
      Atomics.add(this.#pulse, PULSE.beats, 1);
      if (this.#battles.splice(0, replaced).length) this.#update();
      await sleep(TICK_MS);
    }
  }

  /** Call before a battle's kernels run. Its edits are distrusted for as long as they may be running. */
  watchBattle(setup: Setup): void {
    const latest = this.#battles.at(-1);
    if (setup.edits === latest?.edits && setup.scenario === latest.scenario) return;
    this.#battles.push(setup);
    this.#update();
  }

  /** Runs the user's own code. If nothing finishes for `seconds`, the engine restarts and blames `label`. */
  async distrust<T>(label: string, work: () => Promise<T>, seconds = DISTRUSTED_SECONDS): Promise<T> {
    const job = { label, seconds };
    this.#jobs.add(job);
    this.#update();
    try {
      return await work();
    } finally {
      this.#jobs.delete(job);
      this.#update();
    }
  }

  #update(): void {
    const edits: Setup['edits'] = Object.assign({}, ...this.#battles.map(({ edits }) => edits));
    const labels = [...this.#jobs].map(({ label }) => label);
    void remember({ suspects: { edits, labels } });

    const limits = [...this.#jobs].map(({ seconds }) => seconds);
    if (Object.keys(edits).length) limits.push(DISTRUSTED_SECONDS);
    const ships = Math.max(0, ...this.#battles.map(({ scenario }) => scenario.ships));
    const forShips = Atomics.load(this.#pulse, PULSE.software) * ships * SOFTWARE_SECONDS_PER_SHIP;
    const allowanceMs = Math.round(
      1000 * ((limits.length ? Math.max(...limits) : TRUSTED_SECONDS) + forShips),
    );
    // Time that has passed under a longer allowance is not held against a shorter one.
    if (allowanceMs < Atomics.load(this.#pulse, PULSE.allowanceMs)) Atomics.add(this.#pulse, PULSE.beats, 1);
    Atomics.store(this.#pulse, PULSE.allowanceMs, allowanceMs);
  }
}
