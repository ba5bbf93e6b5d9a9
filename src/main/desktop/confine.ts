import type { BrowserWindow } from 'electron';

export const isOwnPage = (url: string | undefined, pageUrl: string) => url?.split('#')[0] === pageUrl;

/** Copy buttons need this one. Electron would grant every other too. */
const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';

/** Keeps the window on Misfire's own page. */
export function confine({ webContents }: BrowserWindow, pageUrl: string): void {
  webContents.on('will-navigate', (event) => {
    if (!isOwnPage(event.url, pageUrl)) event.preventDefault();
  });
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(isAllowed(permission)),
  );
  webContents.session.setPermissionCheckHandler((_page, permission) => isAllowed(permission));
}
