import { EventEmitter } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../testing/client.ts';
import { allEnded, eventually, scratchFolder } from '../testing/fixtures.ts';
import { descendantsOf } from '../testing/processes.ts';
import { isPrevented, standIn } from './electron-stand-in.js';

const SESSION = resolve('src/main/engine/session/version-1.json');

/** Loads the built main script under the stand-in. */
async function loadMain({
  home = scratchFolder(),
  node = process.execPath,
  file = undefined,
  hasLock = true,
} = {}) {
  const { electron, world } = standIn({ hasLock });
  const earlier = descendantsOf(process.pid);
  vi.stubEnv('MISFIRE_HOME', home).stubEnv('MISFIRE_LAUNCH', JSON.stringify({ node, file }));
  vi.spyOn(console, 'log').mockReturnValue();
  vi.resetModules().doMock('electron', () => electron);
  // This would never resolve if the script awaited readiness at its top level.
  await import(resolve('out/main/index.js'));
  const started = descendantsOf(process.pid).filter((pid) => !earlier.includes(pid));
  world.becomeReady();
  const quit = async () => {
    electron.app.quit();
    await eventually(() => expect(world.exitStatus).toBeDefined());
    await allEnded(started);
  };
  onTestFinished(async () => {
    await quit();
    vi.unstubAllEnvs().restoreAllMocks().doUnmock('electron');
  });
  return { electron, world, home, quit };
}

async function openDesktop(options?) {
  const main = await loadMain(options);
  await eventually(() => expect(main.world.windows[0].state.shown).toBe(true));
  const [window] = main.world.windows;
  const items = (menu = main.world.menu) => menu.flatMap((item) => [item, ...items(item.submenu ?? [])]);
  const [url] = window.state.loaded;
  return { ...main, window, url, items, page: await connect(url) };
}

test('the window is sandboxed, kept on its own page and denied permissions', async () => {
  const { world, window, url, home } = await openDesktop();
  const { options, windowOpen, permissionRequest, permissionCheck } = window.state;
  expect(options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(world.switches).toEqual(['enable-unsafe-swiftshader']);
  expect(world.paths.userData).toContain(home);

  const leaves = (url) => !isPrevented(window.webContents, 'will-navigate', { url });
  expect([url, `${url}#/labs`, `${url}other.html`, 'file:///dropped.html'].map(leaves)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(windowOpen({ url })).toEqual({ action: 'deny' });
  expect(await new Promise((answer) => permissionRequest(null, 'media', answer))).toBe(false);
  expect(permissionCheck(null, 'geolocation')).toBe(false);
  for (const senderFrame of [null, { url: 'about:blank' }]) {
    expect(() => world.handlers['misfire:open-file']({ senderFrame })).toThrow('Only the Misfire page');
  }

  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await eventually(() => expect(window.state.loaded).toEqual([url, url]));
});

test('files come from the native dialog, the recent list and a second launch', async () => {
  const { electron, world, window, url, items, page, home } = await openDesktop();
  expect(items().map(({ role }) => role)).toContain('editMenu');
  items()
    .find(({ label }) => label === 'Save Session…')
    .click();
  expect(world.sent).toEqual([['misfire:command', 'save-session']]);

  world.picked = [SESSION];
  await world.handlers['misfire:open-file']({ senderFrame: { url: `${url}#/battle` } });
  await eventually(() => expect(page.latest.sessionOpened.name).toBe('version-1.json'));

  const second = join(home, 'R&D.json');
  copyFileSync(SESSION, second);
  window.state.minimized = true;
  electron.app.emit('second-instance', {}, [], home, { file: second });
  await eventually(() => expect(items().map(({ label }) => label)).toContain(second.replace('&', '&&')));
  expect(window.state).toMatchObject({ minimized: false, focused: true });

  items()
    .find(({ label }) => label === SESSION)
    .click();
  await eventually(() =>
    expect(page.latest.recentFiles.map(({ name }) => name)).toEqual(['version-1.json', 'R&D.json']),
  );
});

test('a download takes its name only when whole, and a saved session becomes recent', async () => {
  const { world, page } = await openDesktop();
  const folder = scratchFolder();
  expect(world.download('ships.csv')).toBeUndefined();
  expect(world.boxes[0].title).toBe('Save ships.csv');

  const path = join(folder, 'mine.json');
  world.picked = [path];
  writeFileSync(path, 'older');
  const cut = world.download('session.json');
  writeFileSync(cut.path, '{ "vers');
  cut.emit('updated', {}, 'interrupted');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['mine.json'], 'older']);
  expect(world.boxes.at(-1).message).toBe(`${path} was not saved.`);

  const whole = world.download('session.json');
  copyFileSync(SESSION, whole.path);
  whole.emit('done', {}, 'completed');
  expect([readdirSync(folder), readFileSync(path)]).toEqual([['mine.json'], readFileSync(SESSION)]);
  await eventually(() => expect(page.latest.recentFiles).toMatchObject([{ name: 'mine.json', folder }]));
});

test('size and theme come back after a quit, within the screen', async () => {
  const first = await openDesktop();
  await first.page.api.updateSettings({ theme: 'light' });
  Object.assign(first.window.state, { size: { width: 1111, height: 2222 }, maximized: true });
  await first.quit();

  const { electron, window } = await openDesktop({ home: first.home });
  expect(window.state).toMatchObject({ size: { width: 1111, height: 1000 }, maximized: true });
  await eventually(() => expect(electron.nativeTheme.themeSource).toBe('light'));
});

test('a second copy hands over its file and starts nothing', async () => {
  const { world, home } = await loadMain({ hasLock: false, file: SESSION });
  expect(world).toMatchObject({ lockData: { file: SESSION }, exitStatus: 0, windows: [] });
  expect(readdirSync(home)).toEqual(['electron']);
});

test('an engine that cannot start is explained', async () => {
  vi.spyOn(console, 'error').mockReturnValue();
  const { world } = await loadMain({ node: join(scratchFolder(), 'no-node') });
  await eventually(() => expect(world.exitStatus).toBe(3));
  expect(world.boxes[0].message).toMatch(/^Cannot start the engine with .*no-node/);
});

test('the preload runs in a sandbox and exposes two functions', async () => {
  const exposed = {};
  const ipcRenderer = Object.assign(new EventEmitter(), { invoke: vi.fn() });
  const contextBridge = { exposeInMainWorld: (name, api) => (exposed[name] = api) };
  const require = (name) => (expect(name).toBe('electron'), { contextBridge, ipcRenderer });
  runInNewContext(readFileSync('out/preload/index.cjs', 'utf8'), { require });
  expect(Object.keys(exposed.desktop)).toEqual(['onCommand', 'openFile']);

  const listener = vi.fn();
  const stop = exposed.desktop.onCommand(listener);
  ipcRenderer.emit('misfire:command', { sender: ipcRenderer }, 'restart');
  stop();
  ipcRenderer.emit('misfire:command', {}, 'fit-view');
  expect(listener.mock.calls).toEqual([['restart']]);
  await exposed.desktop.openFile('/a/path');
  expect(ipcRenderer.invoke.mock.calls).toEqual([['misfire:open-file']]);
});
