import { app, dialog, ipcMain, Menu, nativeTheme, type BrowserWindow } from 'electron';
import { once } from 'node:events';
import { CHANNELS } from '../../protocol/desktop.ts';
import { EXIT } from '../cli/exit.ts';
import { STARTED, type Handover } from '../launcher/handover.ts';
import { EXTENSIONS } from '../supervisor/file-kinds.ts';
import { isRunning } from '../supervisor/processes.ts';
import { Supervisor } from '../supervisor/supervisor.ts';
import { saveDownloads } from './downloads.ts';
import { confine, isOwnPage } from './confine.ts';
import { buildMenu } from './menu.ts';
import { createWindow, type WindowFiles } from './window.ts';

const LAUNCHER_CHECK_MS = 500;

function fail({ message }: Error): void {
  console.error(`misfire: ${message}`);
  dialog.showErrorBox('Misfire cannot go on', message);
  app.exit(EXIT.engineFailed);
}

/** Starts the engine and its window, and joins the two. */
export function runDesktop(
  { node, launcherPid, file }: Handover,
  files: WindowFiles & { engine: string },
): void {
  // With the launcher goes the reader of these.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  if (launcherPid) setInterval(() => isRunning(launcherPid) || app.quit(), LAUNCHER_CHECK_MS);

  const supervisor = new Supervisor({ node, script: files.engine, port: 0, file });
  const listening = once(supervisor, 'listening');
  const open = (path: string) => supervisor.send({ type: 'open', path });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => supervisor.stop());

  async function pickFile(window: BrowserWindow): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Open a session or a case',
      properties: ['openFile'],
      filters: [{ name: 'Sessions and cases', extensions: Object.values(EXTENSIONS).flat() }],
    });
    filePaths.forEach(open);
  }

  const showMenu = (window: BrowserWindow, recent: string[]) =>
    Menu.setApplicationMenu(
      buildMenu({
        recent,
        open,
        pickFile: () => void pickFile(window),
        command: (command) => window.webContents.send(CHANNELS.command, command),
      }),
    );

  const created = app.whenReady().then(async () => {
    console.log(STARTED);
    const window = await createWindow(files);
    showMenu(window, []);
    saveDownloads(window, (path) => supervisor.send({ type: 'saved', path }));
    return window;
  });
  const withWindow = (use: (window: BrowserWindow) => unknown) =>
    void created.then((window) => window.isDestroyed() || use(window)).catch(fail);

  withWindow(async (window) => {
    const [url] = await listening;
    confine(window, url);
    ipcMain.handle(CHANNELS.openFile, ({ senderFrame }) => {
      if (!isOwnPage(senderFrame?.url, url)) throw new Error('Only the Misfire page may open files.');
      return pickFile(window);
    });
    // A load fails when the engine dies during it, and the next engine repeats it.
    const load = () => window.loadURL(url).catch(() => supervisor.once('listening', () => withWindow(load)));
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit' && reason !== 'launch-failed') withWindow(load);
    });
    await load();
  });

  supervisor.on('failed', (error) => withWindow(() => fail(error)));
  supervisor.on('preferences', ({ theme, recent }) =>
    withWindow((window) => {
      nativeTheme.themeSource = theme;
      showMenu(window, recent);
    }),
  );
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { file } = data as Pick<Handover, 'file'>;
    if (file) open(file);
    withWindow((window) => {
      if (window.isMinimized()) window.restore();
      window.focus();
    });
  });
}
