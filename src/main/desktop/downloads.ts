import { app, dialog, type BrowserWindow } from 'electron';
import { renameSync, rmSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { temporaryNameFor } from '../engine/atomic-file.ts';

/** Asks where each download goes, and gives it that name only once it is whole. */
export function saveDownloads(window: BrowserWindow, onSaved: (path: string) => void): void {
  let folder: string | undefined;
  window.webContents.session.on('will-download', (event, item) => {
    const name = item.getFilename();
    const extension = extname(name).slice(1);
    // Electron's own dialog would write straight to the chosen file, and the path can be set only during this event.
    const path = dialog.showSaveDialogSync(window, {
      title: `Save ${name}`,
      defaultPath: join(folder ?? app.getPath('downloads'), name),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (!path) return event.preventDefault();
    folder = dirname(path);

    const temporary = temporaryNameFor(path);
    item.setSavePath(temporary);
    // An address works once, so a download can never be resumed.
    item.on('updated', (_event, state) => state === 'interrupted' && item.cancel());
    item.once('done', (_event, state) => {
      try {
        if (state !== 'completed') throw new Error('It was stopped before its end, or the disk is full.');
        renameSync(temporary, path);
        onSaved(path);
      } catch (error) {
        rmSync(temporary, { force: true });
        if (window.isDestroyed()) return;
        const message = `${path} was not saved.`;
        void dialog.showMessageBox(window, { type: 'warning', message, detail: (error as Error).message });
      }
    });
  });
}
