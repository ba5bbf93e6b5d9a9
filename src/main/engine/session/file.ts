import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../../../kernels/base/errors.ts';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { faultById } from '../../../../kernels/faults.ts';
import { describeIssue } from '../../../protocol/issue.ts';
import {
  MAX_SESSION_BYTES,
  SESSION_VERSION,
  sessionSchema,
  type Session,
} from '../../../protocol/session.ts';

export const cannotOpen = (name: string, reason: string) => new InputError(`Cannot open ${name}: ${reason}`);

export function checkKernelFile(file: string): void {
  if (!Object.hasOwn(SOURCES, file)) throw new InputError(`There is no kernel file ${JSON.stringify(file)}.`);
}

function parseJson(name: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw cannotOpen(name, 'it is damaged, or not a Misfire session (not valid JSON).');
  }
}

/** `name` is what a refusal calls the file. */
export function parseSession(name: string, bytes: Uint8Array): Session {
  if (bytes.length > MAX_SESSION_BYTES)
    throw cannotOpen(name, `a session is at most ${MAX_SESSION_BYTES / 2 ** 20} MiB.`);
  const json = parseJson(name, bytes);
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > SESSION_VERSION) {
    throw cannotOpen(
      name,
      `it is from a newer Misfire (session version ${version}; this one reads ${SESSION_VERSION}).`,
    );
  }
  const { data: session, error } = sessionSchema.safeParse(json);
  if (error) throw cannotOpen(name, `it is damaged, or not a Misfire session (${describeIssue(error)}).`);
  try {
    session.faults.forEach(faultById);
    Object.keys(session.edits).forEach(checkKernelFile);
  } catch (error) {
    throw cannotOpen(name, (error as Error).message.replace(/\p{Cc}/gu, ' '));
  }
  return session;
}

export async function readSession(path: string): Promise<Session> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MAX_SESSION_BYTES })).catch(
    ({ code, message }) => {
      throw cannotOpen(path, code === 'ENOENT' ? 'there is no such file.' : message);
    },
  );
  return parseSession(path, bytes);
}

export function formatSession(session: Session): string {
  const text = `${JSON.stringify(session, null, 2)}\n`;
  if (Buffer.byteLength(text) <= MAX_SESSION_BYTES) return text;
  throw new InputError(
    `The edited kernels do not fit in a session, which is at most ${MAX_SESSION_BYTES / 2 ** 20} MiB.`,
  );
}
