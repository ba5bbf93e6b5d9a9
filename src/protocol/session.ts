import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { call } from './rpc.ts';
import {
  cameraSchema,
  editsSchema,
  faultsSchema,
  frameSchema,
  scenarioSchema,
  type Camera,
  type Setup,
} from './setup.ts';

export const SESSION_VERSION = 1;
export const MAX_SESSION_BYTES = 4 * 1024 * 1024;

export const sessionSchema = z
  .strictObject({
    $schema: z.string().max(2048).optional().describe('For editors. Misfire never follows it.'),
    version: z.literal(SESSION_VERSION),
    scenario: scenarioSchema,
    faults: faultsSchema.default([]),
    edits: editsSchema.default({}),
    frame: frameSchema.default(0),
    camera: cameraSchema.nullable().default(null).describe('null fits the whole map.'),
    editsOmitted: z
      .literal(true)
      .optional()
      .describe('Set in a screenshot that was taken with edited kernels, which it does not carry.'),
  })
  .meta({ title: 'Misfire session' });
export type Session = z.output<typeof sessionSchema>;

export const sessionOf = (setup: Setup, frame: number, camera: Camera | null): Session => ({
  version: SESSION_VERSION,
  ...setup,
  frame,
  camera,
});

/** The text for a PNG's chunk. `openSession` takes it back. */
export const screenshotText = (setup: Setup, frame: number, camera: Camera | null): string =>
  JSON.stringify({
    ...sessionOf({ ...setup, edits: {} }, frame, camera),
    editsOmitted: Object.keys(setup.edits).length > 0 || undefined,
  });

export const settingsSchema = z.strictObject({
  theme: z.enum(['system', 'light', 'dark']),
  tourSeen: z.boolean(),
  /** Whatever else the page wants back, such as panel sizes. A new port is a new origin, so its own storage does not last. */
  layout: z.record(z.string().max(128), z.string().max(4096)),
});
export type Settings = z.output<typeof settingsSchema>;

export interface RecentFile {
  id: string;
  name: string;
  folder: string;
}

export interface Notice {
  level: 'info' | 'warning' | 'error';
  text: string;
}

/** The text of kernels being edited, by file, whether or not it compiles or runs. */
export type Drafts = z.output<typeof editsSchema>;

export interface SessionEvents {
  /** These three come on connecting, and after each change. */
  settings(settings: Settings): void;
  recentFiles(files: RecentFile[]): void;
  drafts(drafts: Drafts): void;
  /** Where to look; null fits the map. Comes on connecting with no name, and with one whenever a file is opened. */
  sessionOpened(session: { name: string | null; camera: Camera | null }): void;
  /** Something to tell the user, such as why the engine restarted or a file was refused. */
  notice(notice: Notice): void;
}

export const sessionCalls = {
  /** Gives an address to download the session from, once. */
  saveSession: call<string>()(z.strictObject({ camera: cameraSchema.nullable() })),
  /** Opens the text of a session file or a screenshot's chunk. `name` is only for messages. */
  openSession: call()(
    z.strictObject({ name: z.string().max(1024), text: z.string().max(MAX_SESSION_BYTES) }),
  ),
  /** Takes the id of one of `recentFiles`. */
  openRecent: call()(z.string().max(64)),
  /** Remembers the camera for the next start. */
  setCamera: call()(cameraSchema.nullable()),
  /** Keys of `layout` are merged into those already kept. */
  updateSettings: call()(settingsSchema.partial()),
  /** Keeps a kernel's text through restarts and quits; null forgets it. Await it before running that text. */
  setDraft: call()(
    z.strictObject({ file: z.string().max(128), text: z.string().max(LIMITS.wgslBytes).nullable() }),
  ),
};
