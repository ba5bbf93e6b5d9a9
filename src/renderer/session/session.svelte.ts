import {
  MAX_SESSION_BYTES,
  sessionCalls,
  type Drafts,
  type RecentFile,
  type SessionEvents,
  type Settings,
} from '../../protocol/session.ts';
import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
import { api } from '../connection/connection.svelte.ts';
import { listen } from '../connection/events.ts';
import { download } from '../ui/files.svelte.ts';
import { report, toast } from '../ui/toasts.svelte.ts';

const CAMERA_REST_MILLISECONDS = 400;
const NOTICE_TONES = { info: 'info', warning: 'warn', error: 'wrong' } as const;

export const sessionApi = api(sessionCalls);

class Session {
  /** Undefined until the engine has sent them. */
  settings = $state.raw<Settings>();
  recentFiles = $state.raw<RecentFile[]>([]);
  drafts = $state.raw<Drafts>();
  cameraRestored = $state(false);
}

export const session = new Session();

listen<SessionEvents>({
  settings: (settings) => (session.settings = settings),
  recentFiles: (files) => (session.recentFiles = files),
  drafts: (drafts) => (session.drafts = drafts),
  notice: ({ level, text }) => toast(text, NOTICE_TONES[level]),
  sessionOpened({ name, camera }) {
    // After a reconnection, the page's own camera is the newer one.
    if (name === null && session.cameraRestored) return;
    session.cameraRestored = true;
    viewpoint.select(null);
    viewpoint.lookFrom(camera);
    if (name !== null) toast(`Opened ${name}.`, 'right');
  },
});

$effect.root(() => {
  $effect(() => {
    const { chosen } = viewpoint;
    if (!session.cameraRestored) return;
    const timer = setTimeout(() => sessionApi.setCamera(chosen), CAMERA_REST_MILLISECONDS);
    return () => clearTimeout(timer);
  });
});

export const saveSession = async () => download(await sessionApi.saveSession({ camera: viewpoint.chosen }));

async function textOf(file: File): Promise<string> {
  if (/\.png$/i.test(file.name)) return (await import('../export/png-text.ts')).readPngText(file);
  if (file.size > MAX_SESSION_BYTES) throw new Error(`${file.name} is too large to be a session.`);
  return file.text();
}

/** Opens a session file or a screenshot. */
export const openSession = (file: File) =>
  textOf(file)
    .then((text) => sessionApi.openSession({ name: file.name, text }))
    .catch(report);
