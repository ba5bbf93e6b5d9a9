import type { FromEngine } from '../supervisor/messages.ts';

/** Resolves once the message has left, or the supervisor has gone. */
export const tellSupervisor = (message: FromEngine) =>
  new Promise<void>((sent) => process.send!(message, undefined, undefined, () => sent()));
