import type { Notice } from '../../../protocol/session.ts';

/** Long enough for every tab to reconnect after a restart. */
const REPEAT_MS = 3000;
const MAX_WAITING = 16;

type Listener = (notice: Notice) => void;

/** Tells every page, keeping what none has heard until one connects. */
export class Notices {
  readonly #listeners = new Set<Listener>();
  #waiting: Notice[] = [];

  tell(level: Notice['level'], text: string): void {
    if (this.#listeners.size) return this.#listeners.forEach((listener) => listener({ level, text }));
    this.#waiting = [...this.#waiting, { level, text }].slice(-MAX_WAITING);
    if (level !== 'info') console.error(`misfire: ${text}`);
  }

  listen(listener: Listener, closed: AbortSignal): void {
    this.#listeners.add(listener);
    closed.addEventListener('abort', () => this.#listeners.delete(listener));
    const heard = this.#waiting;
    if (!heard.length) return;
    heard.forEach((notice) => listener(notice));
    setTimeout(() => (this.#waiting = this.#waiting.filter((notice) => !heard.includes(notice))), REPEAT_MS);
  }
}
