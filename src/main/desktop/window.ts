import { app, BrowserWindow, screen } from 'electron';
import { join } from 'node:path';
import { z } from 'zod';
import { homeFolder, StoredFile } from '../store/stored-file.ts';

export interface WindowFiles {
  preload: string;
  icon: string;
}

const sizeSchema = z.strictObject({ width: z.int().min(1), height: z.int().min(1), maximized: z.boolean() });
const FIRST_SIZE = { width: 1440, height: 900, maximized: false };
const SAVE_DELAY_MS = 300;

/** A sandboxed window of the size that the last one had. */
export async function createWindow({ preload, icon }: WindowFiles): Promise<BrowserWindow> {
  const stored = new StoredFile(join(homeFolder(), 'window.json'), sizeSchema, console.error);
  const size = (await stored.read()) ?? FIRST_SIZE;
  const { workAreaSize } = screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    title: 'Misfire',
    icon,
    width: Math.min(size.width, workAreaSize.width),
    height: Math.min(size.height, workAreaSize.height),
    minWidth: 800,
    minHeight: 560,
    // Shown once drawn, so that a dark theme does not start with a white flash.
    show: false,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spelling checker would download dictionaries.
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => {
    if (size.maximized) window.maximize();
    window.show();
  });

  // Saved as it changes, since a crash skips the quit events.
  let timer: NodeJS.Timeout | undefined;
  const save = () => {
    clearTimeout(timer);
    const { width, height } = window.getNormalBounds();
    const maximized = window.isMaximized();
    void stored.update(() => ({ width, height, maximized }));
  };
  window.on('resize', () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  });
  window.on('close', save);
  app.once('will-quit', (event) => {
    event.preventDefault();
    void stored.settled().then(() => app.exit());
  });
  return window;
}
