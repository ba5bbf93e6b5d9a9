import { writeSync } from 'node:fs';
import { LAST_WORDS_FD, type Restart } from '../../supervisor/messages.ts';

/** Ends the engine from any thread. An orderly exit would wait for the GPU, which may never answer. */
export function die(cause?: Restart['cause']): void {
  try {
    if (cause) writeSync(LAST_WORDS_FD, cause);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}
