// A thread of its own, because a hung GPU or a case's endless loop may block the engine's main thread.
import { Socket } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';
import { die } from './die.ts';
import { PULSE, TICK_MS } from './pulse.ts';

const TIME_TO_SAVE_MS = 1500;

const pulse = workerData as Int32Array;

// Standard input closes however the supervisor ends, even by a kill.
new Socket({ fd: 0, readable: true, writable: false })
  .on('error', () => undefined)
  .on('close', () => {
    parentPort!.postMessage('orphaned');
    setTimeout(die, TIME_TO_SAVE_MS);
  })
  .resume();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let last = { beats: 0, cpu: cpuMs() };
let stalledMs = 0;

// Ticks are counted, not the clock, which also runs while a laptop sleeps.
setInterval(() => {
  const now = { beats: Atomics.load(pulse, PULSE.beats), cpu: cpuMs() };
  const used = now.cpu - last.cpu;
  // On a busy machine the software adapter is charged only for the time that it was given.
  stalledMs += Atomics.load(pulse, PULSE.software)
    ? Math.min(TICK_MS, Math.max(used, TICK_MS / 10))
    : TICK_MS;
  if (now.beats !== last.beats) stalledMs = 0;
  last = now;
  if (stalledMs > Atomics.load(pulse, PULSE.allowanceMs)) die('hung');
}, TICK_MS);
