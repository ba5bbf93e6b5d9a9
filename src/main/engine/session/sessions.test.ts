import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { screenshotText } from '../../../protocol/session.ts';
import { endedProcess, eventually, scratchFolder, serveForTest } from '../../testing/fixtures.ts';

const FIXTURE = resolve('src/main/engine/session/version-1.json');
const fixture = JSON.parse(readFileSync(FIXTURE, 'utf8'));
const [FILE, OTHER_FILE] = ['convert/convert.wgsl', 'spawn/spawn.wgsl'];
const edited = { ...fixture, edits: { [FILE]: `${SOURCES[FILE]}\n// mine` } };

const open = (page, session) => page.api.openSession({ name: 'mine.json', text: JSON.stringify(session) });
async function saved({ url }, page) {
  const address = await page.api.saveSession({ camera: page.latest.sessionOpened?.camera ?? null });
  return (await fetch(new URL(address, url))).json();
}

test('a session with an edit opens in every tab and saves as it was; a refused one changes nothing', async () => {
  const server = await serveForTest();
  const [page, secondTab] = [await server.page(), await server.page()];
  await open(page, edited);
  await eventually(() =>
    expect(secondTab.latest.sessionOpened).toEqual({ name: 'mine.json', camera: fixture.camera }),
  );
  expect(await saved(server, secondTab)).toEqual(edited);

  await expect(open(page, { ...fixture, version: 9 })).rejects.toThrow(
    'Cannot open mine.json: it is from a newer',
  );
  await expect(open(page, { ...fixture, edits: { [OTHER_FILE]: 'fn {' } })).rejects.toThrow(
    `Cannot open mine.json: ${OTHER_FILE}:1`,
  );
  expect(await saved(server, page)).toEqual(edited);
  expect(page.latest.drafts).toEqual({});

  // A screenshot taken with an edit says so, and the edit that it displaces is kept.
  const { scenario, faults, edits } = edited;
  await page.api.openSession({
    name: 'shot.png',
    text: screenshotText({ scenario, faults, edits }, 2, null),
  });
  expect(page.notices).toContainEqual(expect.stringContaining('shot.png was taken with an edited kernel'));
  expect(page.latest.drafts).toEqual(edits);
});

test('the session, drafts, camera, recent files and settings come back after a crash', async () => {
  const first = await serveForTest(undefined, [FIXTURE]);
  const page = await first.page();
  await open(page, edited);
  await page.api.setDraft({ file: OTHER_FILE, text: 'half typ' });
  await page.api.updateSettings({ theme: 'dark', layout: { left: '1' } });
  await page.api.updateSettings({ layout: { right: '2' } });
  const camera = { x: 1, y: 2, span: 3 };
  await page.api.setCamera(camera);
  await first.stop('SIGKILL');

  const second = await serveForTest(first.home);
  const back = await second.page();
  await eventually(async () => expect(await saved(second, back)).toEqual({ ...edited, camera }));
  expect(back.latest).toMatchObject({
    drafts: { [OTHER_FILE]: 'half typ' },
    settings: { theme: 'dark', layout: { left: '1', right: '2' } },
    recentFiles: [{ name: 'version-1.json' }],
  });
  await back.api.openRecent(back.latest.recentFiles[0].id);
  expect(await saved(second, back)).toEqual(fixture);
});

test("two running copies keep each other's edits and settings", async () => {
  const first = await serveForTest(undefined, [FIXTURE]);
  const page = await first.page();
  await page.api.setDraft({ file: FILE, text: 'first' });
  const second = await serveForTest(first.home, [FIXTURE]);
  const other = await second.page();
  await other.api.setDraft({ file: FILE, text: 'second' });
  await other.api.updateSettings({ tourSeen: true });
  await page.api.updateSettings({ theme: 'light' });
  await Promise.all([first.stop(), second.stop()]);

  const stored = (...path) => JSON.parse(readFileSync(join(first.home, ...path), 'utf8'));
  const drafts = readdirSync(join(first.home, 'work')).map((name) => stored('work', name).drafts[FILE]);
  expect(drafts.sort()).toEqual(['first', 'second']);
  expect(stored('settings.json')).toMatchObject({ theme: 'light', tourSeen: true });
});

test('stored state that cannot be read is named and never overwritten', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'work'));
  const files = {
    [join(home, 'settings.json')]: '{ "theme": "sepia", "novelty": 1 }',
    [join(home, 'work', `${endedProcess()}-a.json`)]: '{ "session": { "ver',
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(path, text);

  const server = await serveForTest(home);
  const page = await server.page();
  await page.api.updateSettings({ theme: 'dark' });
  expect(page.latest.settings.theme).toBe('dark');
  await server.stop();
  for (const [path, text] of Object.entries(files)) {
    expect(page.notices).toContainEqual(expect.stringContaining(path));
    expect(readFileSync(path, 'utf8')).toBe(text);
  }
});

test('where nothing can be saved the user is told, and drafts still outlive the engine', async () => {
  const home = join(scratchFolder(), 'home');
  mkdirSync(home);
  writeFileSync(join(home, 'work'), 'not a folder');
  const server = await serveForTest(home, [FIXTURE]);
  const page = await server.page();
  await page.api.setDraft({ file: FILE, text: 'kept' });
  expect(page.notices).toEqual([expect.stringContaining(join(home, 'work'))]);
  server.killEngine();
  await page.closed;
  const back = await server.page();
  await eventually(() => expect(back.latest.drafts).toEqual({ [FILE]: 'kept' }));
});
