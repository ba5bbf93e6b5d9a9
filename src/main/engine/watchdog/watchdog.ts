import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Gpu } from '../../../../kernels/base/device.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { tellSupervisor } from '../supervisor-link.ts';
import { die } from './die.ts';
import { PULSE, TICK_MS } from './pulse.ts';

/** Misfire's own kernels always end, however slowly, so only a broken driver outlasts this. */
const TRUSTED_SECONDS = 900;
const DISTRUSTED_SECONDS = 5;
/** Several times what a frame costs on two cores. */
const SOFTWARE_SECONDS_PER_SHIP = 50e-6;

/** Ends the engine when its device is lost, its GPU hangs or its supervisor goes. */
export class Watchdog {
  readonly #pulse = new Int32Array(new SharedArrayBuffer(4 * Object.keys(PULSE).length));
  readonly #jobs = new Set<{ label: string; seconds: number }>();
  #battle?: Setup;

  constructor(thread: URL, onOrphaned: () => void) {
    this.#setAllowance();
    new Worker(thread, { workerData: this.#pulse }).on('message', onOrphaned);
  }

  async watch({ device, software }: Gpu): Promise<never> {
    Atomics.store(this.#pulse, PULSE.software, Number(software));
    void device.lost.then(() => die('device-lost'));
    for (;;) {
      await device.queue.onSubmittedWorkDone().catch(() => undefined);
      Atomics.add(this.#pulse, PULSE.beats, 1);
      await sleep(TICK_MS);
    }
  }

  /** Call before a battle's kernels run. Its edits are distrusted until the next call. */
  watchBattle(setup: Setup): void {
    if (setup === this.#battle) return;
    this.#battle = setup;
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
    const labels = [...this.#jobs].map(({ label }) => label);
    tellSupervisor({ type: 'remember', memory: { suspects: { edits: this.#battle?.edits ?? {}, labels } } });
    this.#setAllowance();
    // Time spent on trusted work so far is not held against the new code.
    Atomics.add(this.#pulse, PULSE.beats, 1);
  }

  #setAllowance(): void {
    const limits = [...this.#jobs].map(({ seconds }) => seconds);
    if (Object.keys(this.#battle?.edits ?? {}).length) limits.push(DISTRUSTED_SECONDS);
    const slowShips = Atomics.load(this.#pulse, PULSE.software) ? (this.#battle?.scenario.ships ?? 0) : 0;
    const seconds =
      (limits.length ? Math.max(...limits) : TRUSTED_SECONDS) + slowShips * SOFTWARE_SECONDS_PER_SHIP;
    Atomics.store(this.#pulse, PULSE.allowanceMs, 1000 * seconds);
  }
}
