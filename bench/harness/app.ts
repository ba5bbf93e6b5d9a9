import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '../../src/main/testing/client.ts';
import { serve } from '../../src/main/testing/serve.ts';
import { freshMelee } from './scenario.ts';

/** The built app, paused on frame 0 of a melee, with one socket client. */
export async function openMelee(ships: number, listeners?: Parameters<typeof connect>[1]) {
  const home = mkdtempSync(join(tmpdir(), 'misfire-bench-'));
  const server = await serve(home);
  const client = await connect(server.url, listeners);
  const scenario = freshMelee(ships);
  await client.api.pause();
  await client.api.configure({ setup: { scenario }, frame: 0 });
  async function close() {
    // The engine saves after its launcher has gone, and may have been restarted since `client` connected.
    const { closed } = await connect(server.url);
    await server.stop();
    await closed;
    rmSync(home, { recursive: true, maxRetries: 10 });
  }
  const wholeMap = { x: scenario.map.columns / 2, y: scenario.map.rows / 2, span: scenario.map.rows };
  const view = (span = wholeMap.span) => ({
    camera: { ...wholeMap, span },
    width: 1440,
    height: 900,
    selected: null,
    follow: false,
  });
  return { ...client, url: server.url, pid: server.pid, view, close };
}

export async function wallMicros(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return 1000 * (performance.now() - started);
}
