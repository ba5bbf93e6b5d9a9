type Listener = Record<string, ((event: unknown) => unknown) | undefined>;

const listeners = new Set<Listener>();

/** Handles the engine's events until the returned function is called. The engine waits for async handlers. */
export function listen<Events>(handlers: Partial<Events>): () => void {
  listeners.add(handlers as Listener);
  return () => listeners.delete(handlers as Listener);
}

export async function dispatch(name: string, event: unknown): Promise<void> {
  await Promise.all([...listeners].map((listener) => listener[name]?.(event)));
}
