import { readdir, rename, rm, stat } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { sessionSchema, type Drafts, type Session } from '../../protocol/session.ts';
import { editsSchema } from '../../protocol/setup.ts';
import { isRunning } from '../supervisor/processes.ts';
import { homeFolder, StoredFile } from './stored-file.ts';

const workSchema = z.strictObject({ session: sessionSchema, drafts: editsSchema, playing: z.boolean() });

/** What one running copy would lose if it stopped now. */
export type Work = z.output<typeof workSchema>;

type Complain = (problem: string) => void;

const folder = () => join(homeFolder(), 'work');

/** Each running copy has a file of its own, named `PID-RANDOM`, so that none overwrites another's edits. */
export const workFile = (copy: string, complain: Complain) =>
  new StoredFile(join(folder(), `${copy}.json`), workSchema, complain);

/** Where a file has both, the draft is the newer text. */
export const unsavedText = ({ session, drafts }: Work): Drafts => ({ ...session.edits, ...drafts });

/** The edits that opening `next` would lose. */
export const displacedEdits = (edits: Drafts, next: Session): Drafts =>
  Object.fromEntries(Object.entries(edits).filter(([file, text]) => next.edits[file] !== text));

/** The copies that have stopped and left a file, newest first. */
async function stoppedCopies(self: string): Promise<string[]> {
  const booted = Date.now() - 1000 * uptime();
  const stopped = [];
  for (const name of await readdir(folder()).catch(() => [])) {
    const [, copy, pid] = /^((\d+)-\w+)\.json$/.exec(name) ?? [];
    const file = copy && copy !== self ? await stat(join(folder(), name)).catch(() => undefined) : undefined;
    if (!file) continue;
    // After a restart of the machine or a container, the number may be another process's, or our own.
    const reused = file.mtimeMs < booted || self.startsWith(`${pid}-`);
    if (reused || !isRunning(Number(pid))) stopped.push({ copy, time: file.mtimeMs });
  }
  return stopped.sort((a, b) => b.time - a.time).map(({ copy }) => copy);
}

/** Takes over the newest work that a stopped copy left, and the unsaved edits of any others. */
export async function inheritWork(
  self: string,
  own: StoredFile<Work>,
  complain: Complain,
): Promise<Work | undefined> {
  let work = await own.read();
  for (const copy of await stoppedCopies(self)) {
    const file = workFile(copy, complain);
    const left = await file.read();
    if (!left) continue;
    if (!work) {
      // Only one of two copies that start together can win the rename.
      work = await rename(file.path, own.path).then(
        () => left,
        () => undefined,
      );
      continue;
    }
    const [ours, theirs] = [unsavedText(work), unsavedText(left)];
    const clash = Object.keys(theirs).find((name) => name in ours && ours[name] !== theirs[name]);
    if (clash) {
      complain(
        `Another copy of Misfire left a different edit of ${clash} in ${file.path}. It comes back at the first start after this one is discarded.`,
      );
      continue;
    }
    const merged: Work = (work = { ...work, drafts: { ...theirs, ...work.drafts } });
    if (await own.update(() => merged)) await rm(file.path, { force: true });
  }
  return work;
}
