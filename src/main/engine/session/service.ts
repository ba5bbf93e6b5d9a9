import { Readable } from 'node:stream';
import { sessionCalls, type SessionEvents } from '../../../protocol/session.ts';
import { defineService } from '../service.ts';
import { formatSession, parseSession } from './file.ts';

export default defineService<typeof sessionCalls, SessionEvents>(
  sessionCalls,
  ({ sessions, transfers }, { page, closed }) => {
    const { keeper, preferences, notices } = sessions;
    void page.settings(preferences.settings);
    void page.recentFiles(preferences.recentFiles);
    void page.drafts(keeper.drafts);
    void page.sessionOpened({ name: null, camera: keeper.camera });
    notices.listen(page.notice, closed);
    for (const name of ['settings', 'recentFiles', 'drafts', 'sessionOpened'] as const) {
      const forward = (change: unknown) => void page[name](change as never);
      sessions.on(name, forward);
      closed.addEventListener('abort', () => sessions.off(name, forward));
    }

    return {
      saveSession({ camera }) {
        const { scenario, frame } = keeper.session;
        const text = formatSession({ ...keeper.session, camera });
        const name = `misfire-${scenario.preset}-seed-${scenario.seed}-frame-${frame}.json`;
        return transfers.offer(name, 'application/json', () => Readable.from([text]));
      },
      openSession: ({ name, text }) => sessions.open(name, parseSession(name, Buffer.from(text))),
      openRecent: (id) => sessions.openPath(preferences.pathOf(id)),
      setCamera: (camera) => keeper.lookAt(camera),
      updateSettings: (change) => sessions.updateSettings(change),
      setDraft: ({ file, text }) => sessions.setDraft(file, text),
    };
  },
);
