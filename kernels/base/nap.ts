/** Short enough that no caller notices, long enough to give the core away. */
const NAP_MS = 0.2;

const neverSet = new Int32Array(new SharedArrayBuffer(4));
let waiting = 0;
let napping = false;

function nap(): void {
  napping = waiting > 0;
  if (!napping) return;
  Atomics.wait(neverSet, 0, 0, NAP_MS);
  setImmediate(nap);
}

/**
 * While one of its promises is pending, Dawn polls on every turn of the event loop, which takes a whole core
 * from the software adapter that it is waiting for. This sleeps a little on each of those turns.
 */
export function napUntil<T>(pending: Promise<T>): Promise<T> {
  waiting++;
  if (!napping) setImmediate(nap);
  napping = true;
  return pending.finally(() => waiting--);
}
