import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gpu } from '../../../kernels/base/testing.ts';
import { connect } from '../testing/client.ts';
import { allEnded, eventually, scratchFolder } from '../testing/fixtures.ts';
import { descendantsOf } from '../testing/processes.ts';
import { startMisfire } from '../testing/serve.ts';

const SESSION = resolve('src/main/engine/session/version-1.json');

test.each([
  [['rnu'], 'unknown command "rnu". The commands are '],
  [['--nope'], "unknown option '--nope'"],
  [['a.json', 'b.json'], 'one file at a time'],
  [['missing.json'], 'Cannot open missing.json: there is no such file.'],
  [['missing.mjs'], 'Cannot open missing.mjs: there is no such file.'],
  [['serve', 'package.json'], 'Cannot open package.json: it is damaged, or not a Misfire session'],
  [['serve', '--port', '70000'], 'from 0 to 65535'],
])('misfire %j is one line and status 2', async (args, words) => {
  const misfire = startMisfire(scratchFolder(), args);
  expect(await misfire.exited).toBe(2);
  expect(misfire.errors().trimEnd().split('\n')).toEqual([expect.stringContaining(words)]);
});

/** Runs the app's main script under the stand-in, and notes the page that it loads. */
const WORKING_ELECTRON = `
  if (process.env.ELECTRON_RUN_AS_NODE) process.exit(9);
  import(process.argv[2] + '/out/main/index.js').then(async () => {
    const { world } = await import('electron');
    world.becomeReady();
    setInterval(() => {
      const url = world.windows[0]?.state.loaded[0];
      if (url) require('fs').writeFileSync(process.env.MISFIRE_HOME + '/url', url);
    }, 20);
  });`;

/** A copy of the built app beside a mock of Electron's npm package. Without `binary`, its download fails. */
function install(binary?: string) {
  const root = scratchFolder();
  const files = {
    'package.json': '{ "type": "module" }',
    'node_modules/electron/package.json': '{ "exports": { "import": "./api.mjs", "require": "./index.js" } }',
    'node_modules/electron/index.js': 'module.exports = __dirname + "/dist/electron";',
    'node_modules/electron/api.mjs': `
      import { standIn } from '${pathToFileURL('src/main/desktop/electron-stand-in.js')}';
      export const { world, electron } = standIn({ onExit: process.exit });
      export const { app, BrowserWindow, dialog, ipcMain, Menu, nativeTheme, screen } = electron;`,
    'node_modules/electron/install.js': `
      const fs = require('fs');
      ${binary ? '' : 'throw new TypeError("fetch failed");'}
      fs.mkdirSync(__dirname + '/dist');
      fs.writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(`#!${process.execPath}\n${binary}`)}, { mode: 0o755 });
      fs.writeFileSync(__dirname + '/path.txt', 'electron');`,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  cpSync('out', join(root, 'out'), { recursive: true });
  symlinkSync(resolve('node_modules/webgpu'), join(root, 'node_modules/webgpu'));

  return (args = [], env = {}) => {
    const home = scratchFolder();
    const misfire = startMisfire(home, args, {
      cli: join(root, 'out/main/cli.js'),
      env: {
        DISPLAY: 'mock',
        ELECTRON_RUN_AS_NODE: '1',
        ELECTRON_OVERRIDE_DIST_PATH: undefined,
        // The software adapter may be the real Electron's, which this copy cannot find.
        MISFIRE_SWIFTSHADER: gpu.software ? dirname(process.env.VK_ICD_FILENAMES) : undefined,
        ...env,
      },
    });
    onTestFinished(async () => {
      const children = descendantsOf(misfire.pid);
      await misfire.stop();
      await allEnded(children);
    });
    const windowUrl = () => eventually(() => new URL(readFileSync(join(home, 'url'), 'utf8')).href);
    return { ...misfire, home, windowUrl };
  };
}

// The mock binary is a script, which Windows cannot run.
describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('fetches Electron once and opens the file; killing it or the window leaves no process', async () => {
    const launch = install(WORKING_ELECTRON);
    const first = launch([SESSION]);
    const page = await connect(await first.windowUrl());
    await eventually(() => expect(page.latest.recentFiles).toMatchObject([{ name: 'version-1.json' }]));
    expect(first.errors()).toContain('Downloading Electron');
    const children = descendantsOf(first.pid);
    expect(children).toHaveLength(2);
    await first.stop('SIGKILL');
    await allEnded(children);

    const second = launch();
    await second.windowUrl();
    const [window, engine] = descendantsOf(second.pid);
    process.kill(window, 'SIGKILL');
    expect(await second.exited).toBe(3);
    expect(second.errors()).toBe('misfire: The window ended with status SIGKILL.\n');
    await allEnded([engine]);
  });

  test.each([
    ['could not be downloaded (TypeError: fetch failed)', undefined],
    [
      'never turns the sandbox off',
      'console.error("FATAL: The SUID sandbox helper binary was found"); process.exit(133)',
    ],
    [
      'could not start (libgtk-3.so.0: not found)',
      'console.error("libgtk-3.so.0: not found"); process.exit(127)',
    ],
  ])('says that Electron %s, and serves a browser', async (reason, binary) => {
    const misfire = install(binary)();
    expect((await fetch(await misfire.nextLine())).status).toBe(200);
    expect(misfire.errors()).toContain(reason);
  });

  test.runIf(process.platform === 'linux')(
    'gives the browser an address that works once, not the token',
    async () => {
      const bin = scratchFolder();
      writeFileSync(join(bin, 'xdg-open'), `#!/bin/sh\necho "$1" > "${bin}/opened"`, { mode: 0o755 });
      const misfire = install()([], { BROWSER: undefined, PATH: `${bin}:${process.env.PATH}` });
      const url = await misfire.nextLine();
      const opened = await eventually(() => new URL(readFileSync(join(bin, 'opened'), 'utf8')));
      expect(opened.href).not.toContain(new URL(url).pathname);
      expect((await fetch(opened)).url).toBe(url);
      expect((await fetch(opened)).status).toBe(404);
    },
  );
});
