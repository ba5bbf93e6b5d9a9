import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { connect } from './client.ts';
import { descendantsOf, killEngineOf, processes } from './processes.ts';
import { serve } from './serve.ts';

/** Generous, since no test is a measurement. */
export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 45_000, interval: 25 });

type AtEnd = (cleanUp: () => void | Promise<void>) => void;

/** A folder that lasts for one test. */
export function scratchFolder(atEnd: AtEnd = onTestFinished): string {
  const folder = mkdtempSync(join(tmpdir(), 'misfire-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** The id of a process that has come and gone. */
export const endedProcess = () => spawnSync(process.execPath, ['--version']).pid;

export const allEnded = (pids: number[]) =>
  eventually(() => {
    const left = processes().find(({ pid }) => pids.includes(pid));
    if (left) throw new Error(`Process ${left.pid} is still running.`);
  });

/** `misfire serve` for one test. `stop` also waits for the engine, which saves after its launcher has gone. */
export async function serveForTest(
  home = scratchFolder(),
  args: string[] = [],
  atEnd: AtEnd = onTestFinished,
) {
  const server = await serve(home, args);
  let stopping: Promise<void> | undefined;
  const stop = (signal?: NodeJS.Signals) => {
    const children = stopping ? [] : descendantsOf(server.pid);
    return (stopping ??= server.stop(signal).then(() => allEnded(children)));
  };
  atEnd(() => stop());
  return {
    ...server,
    home,
    stop,
    killEngine: () => killEngineOf(server.pid),
    /** Connects, waiting out a restart, and collects the notices. */
    async page(listeners: Parameters<typeof connect>[1] = {}) {
      const notices: string[] = [];
      const client = await eventually(() =>
        connect(server.url, { notice: ({ text }) => void notices.push(text), ...listeners }),
      );
      // Whatever greets a page has arrived by the time this is answered.
      await client.api.catalogue();
      return { ...client, notices };
    },
  };
}
