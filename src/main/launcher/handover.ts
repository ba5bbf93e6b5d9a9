/** What the launcher tells Electron, as JSON in this environment variable. */
export const HANDOVER_VARIABLE = 'MISFIRE_LAUNCH';

export interface Handover {
  /** Inside Electron, `process.execPath` is Electron. */
  node: string;
  launcherPid?: number;
  file?: string;
}

/** Electron prints this once it has started, so that a later exit is not taken for a failure to start. */
export const STARTED = 'Misfire has started.';
