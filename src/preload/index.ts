import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Desktop, type MenuCommand } from '../protocol/desktop.ts';

const desktop: Desktop = {
  onCommand(listener) {
    // The event itself stays here: it would hand the page the whole of ipcRenderer.
    const forward = (_event: unknown, command: MenuCommand) => listener(command);
    ipcRenderer.on(CHANNELS.command, forward);
    return () => void ipcRenderer.off(CHANNELS.command, forward);
  },
  openFile: () => ipcRenderer.invoke(CHANNELS.openFile),
};

contextBridge.exposeInMainWorld('desktop', desktop);
