import { app } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runDesktop } from './desktop/desktop.ts';
import { HANDOVER_VARIABLE, type Handover } from './launcher/handover.ts';
import { homeFolder } from './store/stored-file.ts';

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const handover: Handover = { node: 'node', ...JSON.parse(process.env[HANDOVER_VARIABLE] ?? '{}') };

// The single-instance lock lives in this folder, so each MISFIRE_HOME has its own.
const userData = join(homeFolder(), 'electron');
mkdirSync(userData, { recursive: true, mode: 0o700 });
app.setPath('userData', userData);
// Without a GPU, Chromium offers WebGL only with this switch. The window loads nothing but Misfire's own page.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');

// No top-level await: Electron becomes ready only after this module has finished.
if (app.requestSingleInstanceLock({ file: handover.file })) {
  runDesktop(handover, {
    engine: beside('engine.js'),
    preload: beside('../preload/index.cjs'),
    icon: beside('../renderer/icon.png'),
  });
} else {
  app.quit();
}
