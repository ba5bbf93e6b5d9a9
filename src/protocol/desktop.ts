/** What the native menu asks the page to do. Opening files, zoom and quitting need no help from the page. */
export type MenuCommand =
  | 'save-session'
  | 'export-png'
  | 'export-ships'
  | 'export-stats'
  | 'export-video'
  | 'toggle-play'
  | 'step-forward'
  | 'step-back'
  | 'restart'
  | 'fit-view'
  | 'show-shortcuts'
  | 'show-tour'
  | 'show-doctor';

/** `window.desktop`, which a browser does not have. */
export interface Desktop {
  /** Returns a function that stops listening. */
  onCommand(listener: (command: MenuCommand) => void): () => void;
  /** Lets the user pick a session or a case. The page never sees the path: the engine's events tell the outcome. */
  openFile(): Promise<void>;
}

export const CHANNELS = { command: 'misfire:command', openFile: 'misfire:open-file' } as const;
