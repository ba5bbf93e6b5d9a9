import type { Session } from '../../../protocol/session.ts';
import { displacedEdits, inheritWork, unsavedText, type Work } from '../../store/work.ts';
import type { StoredFile } from '../../store/stored-file.ts';
import { isCase } from '../../supervisor/file-kinds.ts';
import type { Restart, Start } from '../../supervisor/messages.ts';
import { readSession } from './file.ts';
import type { Notices } from './notices.ts';

/** What an engine starts from. Without a session it plays the default battle. */
export interface Opening extends Omit<Work, 'session'> {
  session?: Session;
  /** Set when the user asked for this session by name. */
  sessionPath?: string;
  checkpoint?: Uint8Array;
  /** A case to open; `stalled` when it may be what stopped the last engine. */
  openCase?: { path: string; stalled: boolean };
}

const CAUSES: Record<Restart['cause'], string> = {
  killed: 'The engine stopped unexpectedly',
  'device-lost': 'The GPU device was lost',
  hung: 'The GPU stopped answering',
};

function afterRestart({ cause, memory, abandonBattle }: Restart, work: Work, notices: Notices): Opening {
  const session = { ...work.session, frame: memory.frame ?? work.session.frame };
  const { edits = {}, labels = [] } = cause === 'killed' ? {} : (memory.suspects ?? {});
  const openCase = memory.casePath ? { path: memory.casePath, stalled: true } : undefined;
  const checkpoint = memory.checkpoint ? Buffer.from(memory.checkpoint, 'base64') : undefined;

  if (abandonBattle) {
    notices.tell(
      'error',
      'The engine kept stopping in the last battle, so it has started a new one. Your edits are kept as drafts.',
    );
    return { drafts: unsavedText(work), playing: false, openCase };
  }
  const asItWas = { session, drafts: work.drafts, playing: false, checkpoint, openCase };
  // Code that was only being tried is blamed first, which leaves the last good kernels running.
  const tried = displacedEdits(edits, session);
  const newcomers = new Set([...Object.keys(tried), ...labels]);
  const suspects = newcomers.size ? [...newcomers] : Object.keys(edits);
  if (!suspects.length) {
    notices.tell('warning', `${CAUSES[cause]}, and Misfire has restarted it at frame ${session.frame}.`);
    return asItWas;
  }

  const outcome = cause === 'hung' ? 'never finished' : 'lost the GPU device';
  notices.tell(
    'error',
    `${suspects.join(' or ')} ${outcome}, so the engine was restarted. Look for an endless loop. Your text is still there, but is not running.`,
  );
  if (newcomers.size) return { ...asItWas, drafts: { ...tried, ...work.drafts } };
  return { session: { ...session, edits: {} }, drafts: unsavedText(work), playing: false, openCase };
}

/** The file that was asked for, else where the last engine or the last copy of Misfire left off. */
export async function findOpening(
  { copy, file, restart }: Start,
  own: StoredFile<Work>,
  notices: Notices,
): Promise<Opening> {
  if (restart?.memory.work) return afterRestart(restart, restart.memory.work, notices);
  const inherited = await inheritWork(copy, own, (problem) => notices.tell('warning', problem));
  const last = inherited ?? { drafts: {}, playing: true };
  if (!file) return last;
  if (isCase(file)) return { ...last, playing: false, openCase: { path: file, stalled: false } };
  const session = await readSession(file);
  const drafts = { ...displacedEdits(inherited?.session.edits ?? {}, session), ...last.drafts };
  return { session, drafts, playing: false, sessionPath: file };
}
