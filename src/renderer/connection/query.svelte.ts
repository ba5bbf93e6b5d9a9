import { connection, Disconnected } from './connection.svelte.ts';

export interface Query<T> {
  /** The latest answer. It stays while the next is on its way. */
  readonly value: T | undefined;
  readonly error: Error | undefined;
  readonly loading: boolean;
  retry(): void;
}

/**
 * Asks now, whenever state that `ask` reads before its first await changes, and after a reconnection.
 * One request is out at a time, and changes made meanwhile become one more. Call it while a component starts.
 */
export function query<T>(ask: () => Promise<T> | undefined): Query<T> {
  let value = $state.raw<T>();
  let error = $state.raw<Error>();
  let loading = $state(true);
  let attempt = $state(0);
  let asking = false;
  let stale = false;

  $effect(() => {
    void attempt;
    if (connection.epoch === 0) return;
    stale = asking;
    if (asking) return;
    const answer = ask();
    loading = asking = answer !== undefined;
    answer
      ?.then(
        (result) => ([value, error] = [result, undefined]),
        (reason) => stale || reason instanceof Disconnected || (error = reason),
      )
      .finally(() => {
        asking = false;
        if (stale) attempt++;
        else loading = false;
      });
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    retry: () => attempt++,
  };
}
