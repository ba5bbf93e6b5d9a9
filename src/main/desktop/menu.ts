import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../protocol/desktop.ts';

export interface MenuActions {
  recent: string[];
  open(path: string): void;
  pickFile(): void;
  command(command: MenuCommand): void;
}

const separator: Item = { type: 'separator' };

/** Keys without a modifier stay the page's: as accelerators they would be taken from its text fields. */
export function buildMenu({ recent, open, pickFile, command }: MenuActions): Menu {
  const mac = process.platform === 'darwin';
  const ask = (label: string, name: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => command(name),
  });
  return Menu.buildFromTemplate([
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        { label: 'Open Session or Case…', accelerator: 'CmdOrCtrl+O', click: pickFile },
        {
          label: 'Open Recent',
          enabled: recent.length > 0,
          // A single ampersand marks a label's shortcut letter.
          submenu: recent.map((path) => ({ label: path.replaceAll('&', '&&'), click: () => open(path) })),
        },
        ask('Save Session…', 'save-session', 'CmdOrCtrl+S'),
        separator,
        ask('Export Picture…', 'export-png', 'CmdOrCtrl+E'),
        ask('Export Ships…', 'export-ships'),
        ask('Export Statistics…', 'export-stats'),
        ask('Export Video…', 'export-video'),
        separator,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&Battle',
      submenu: [
        ask('Play or Pause', 'toggle-play'),
        ask('Step Forward', 'step-forward'),
        ask('Step Back', 'step-back'),
        ask('Restart', 'restart'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ask('Fit the Map', 'fit-view'),
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        ask('Keyboard Shortcuts', 'show-shortcuts'),
        ask('Take the Tour', 'show-tour'),
        ask('Check This GPU', 'show-doctor'),
      ],
    },
  ]);
}
