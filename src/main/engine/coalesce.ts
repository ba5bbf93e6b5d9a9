/**
 * Gives a function that asks for `work` to run. Asking while it runs makes it run once more afterwards,
 * however often that is asked, so a slow page never grows a queue.
 */
export function coalesce(work: () => Promise<void>): () => void {
  let running = false;
  let asked = false;
  return async () => {
    asked = true;
    if (running) return;
    running = true;
    try {
      while (asked) {
        asked = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
