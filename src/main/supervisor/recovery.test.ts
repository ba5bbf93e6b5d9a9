import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SOURCES } from '../../../kernels/base/sources.ts';
import { gpu } from '../../../kernels/base/testing.ts';
import { eventually, scratchFolder, serveForTest } from '../testing/fixtures.ts';
import { startMisfire } from '../testing/serve.ts';

const SCENARIO = { preset: 'melee', ships: 600 };
const FAR = 500_000;
const VIEW = { camera: { x: 8, y: 5, span: 12 }, width: 64, height: 64, selected: null, follow: false };

const FILE = 'spawn/spawn.wgsl';
const FATAL = { ...SCENARIO, ships: 601 };
/** In the fatal scenario, every thread counts through even numbers until it meets an odd one. */
const ENDLESS = SOURCES[FILE].replace(
  /@compute[^{]*\{/,
  'var<workgroup> count: atomic<u32>; $& while (fleets.ships == 601 && atomicAdd(&count, 2) != 1) {}',
);

function sessionFile(session) {
  const path = join(scratchFolder(), 'session.json');
  writeFileSync(path, JSON.stringify({ version: 1, scenario: SCENARIO, ...session }));
  return path;
}

async function settled(server) {
  const page = await server.page();
  await eventually(() => expect(page.latest.battleState.replay).toBeNull());
  return page;
}

async function battleAt(frame) {
  const server = await serveForTest(undefined, [sessionFile({ frame })]);
  return { server, page: await settled(server) };
}

const statsOf = async ({ api }) => (await api.snapshot(VIEW)).stats;

test.each([
  ['is killed', 'The engine stopped unexpectedly', (server) => server.killEngine()],
  ['loses its device', 'The GPU device was lost', ({ home }) => writeFileSync(join(home, 'lose-device'), '')],
])(
  'an engine that %s during play, a seek or an export is back at the same frame',
  async (_, notice, fail) => {
    vi.stubEnv('NODE_OPTIONS', `--import=${new URL('../testing/lose-device.js', import.meta.url)}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { server, page: playing } = await battleAt(20);
    const recover = async (page) => {
      fail(server);
      await page.closed;
      const back = await settled(server);
      const { frame } = back.latest.battleState;
      expect(back.notices).toEqual([`${notice}, and Misfire has restarted it at frame ${frame}.`]);
      expect(back.latest.battleState).toMatchObject({ playing: false, setup: { scenario: SCENARIO } });
      return back;
    };

    await playing.api.play();
    await eventually(() => expect(playing.latest.battleState.frame).toBeGreaterThan(60));
    const seeking = await recover(playing);
    const shown = await statsOf(seeking);
    // The page may not have been sent the very last frames.
    expect(shown.frame).toBeGreaterThanOrEqual(playing.latest.battleState.frame);

    const seek = expect(seeking.api.seek(FAR)).rejects.toThrow();
    await eventually(() => expect(seeking.latest.battleState.replay.done).toBeGreaterThan(0));
    const exporting = await recover(seeking);
    await seek;
    expect(await statsOf(exporting)).toEqual(shown);

    const download = await fetch(
      new URL(await exporting.api.exportShips({ first: 0, last: FAR }), server.url),
    );
    const cut = expect(download.arrayBuffer()).rejects.toThrow();
    const last = await recover(exporting);
    await cut;
    expect(await statsOf(last)).toEqual(shown);

    const unbroken = await battleAt(shown.frame);
    expect(await statsOf(unbroken.page)).toEqual(shown);
    expect((await last.api.history({ points: 4096 })).slice(0, 50)).toEqual(
      (await unbroken.page.api.history({ points: 4096 })).slice(0, 50),
    );
  },
);

test('restarts are capped, and a battle that keeps killing the engine is given up first', async () => {
  const server = await serveForTest(undefined, [
    sessionFile({ frame: FAR, edits: { [FILE]: SOURCES[FILE] } }),
  ]);
  for (let kills = 0; kills < 6; kills++) {
    const page = await server.page();
    await eventually(() => expect(page.latest.battleState.replay?.target === FAR).toBe(kills < 2));
    if (kills === 2) {
      expect(page.notices).toEqual([expect.stringContaining('it has started a new one')]);
      expect(page.latest.drafts).toEqual({ [FILE]: SOURCES[FILE] });
    }
    server.killEngine();
    await page.closed;
  }
  expect(await server.exited).toBe(3);
  expect(server.errors()).toContain('misfire: The engine stopped 6 times in a minute');
});

// On hardware an endless loop would freeze the screen of whoever runs the tests.
describe.runIf(gpu.software)('an endless kernel', () => {
  async function expectStopped(server, frame, running = {}) {
    const back = await settled(server);
    expect(back.notices).toEqual([expect.stringContaining(`${FILE} never finished`)]);
    expect(back.latest.drafts).toEqual({ [FILE]: ENDLESS });
    expect(back.latest.battleState.setup.edits).toEqual(running);
    expect(back.latest.battleState.frame).toBe(frame);
  }

  /** The kernel is compiled first, so that it is surely spinning by the time this returns. */
  async function hang() {
    const server = await serveForTest(undefined, [sessionFile({ frame: 9, edits: { [FILE]: ENDLESS } })]);
    const page = await settled(server);
    const cut = expect(page.api.configure({ setup: { scenario: FATAL } })).rejects.toThrow('closed');
    await sleep(1500);
    return { server, page, cut };
  }

  test('ends a command, which names it', async () => {
    const file = sessionFile({ scenario: FATAL, frame: 9, edits: { [FILE]: ENDLESS } });
    const misfire = startMisfire(scratchFolder(), ['run', file]);
    expect(await misfire.exited).toBe(2);
    expect(misfire.errors()).toContain(`${FILE} did not finish`);
  });

  test('is stopped, named and kept, even if it was taken back meanwhile', async () => {
    const { server, page, cut } = await hang();
    await Promise.all([cut, expect(page.api.configure({ setup: { edits: {} } })).rejects.toThrow('closed')]);
    await expectStopped(server, 9);
  });

  test('in a session named at the start does not keep Misfire from opening', async () => {
    const file = sessionFile({ scenario: FATAL, frame: 3, edits: { [FILE]: ENDLESS } });
    await expectStopped(await serveForTest(undefined, [file]), 3);
  });

  test('leaves the last good edit running', async () => {
    const good = { [FILE]: `${SOURCES[FILE]}// good` };
    const server = await serveForTest(undefined, [sessionFile({ scenario: FATAL, frame: 2, edits: good })]);
    const { api } = await settled(server);
    await expect(api.configure({ setup: { edits: { [FILE]: ENDLESS } } })).rejects.toThrow('closed');
    await expectStopped(server, 2, good);
  });

  test('does not outlive a launcher that is killed', async () => {
    const { server, cut } = await hang();
    await server.stop('SIGKILL');
    await cut;
  });
});

test('a replay with an edit may take longer than the watchdog allows one step', async () => {
  const server = await serveForTest(undefined, [
    sessionFile({ frame: FAR, edits: { [FILE]: SOURCES[FILE] } }),
  ]);
  const page = await server.page();
  expect(await Promise.race([page.closed, sleep(7000, 'connected')])).toBe('connected');
  expect(page.notices).toEqual([]);
});
