import type { FromEngine, Memory } from '../supervisor/messages.ts';

/** Resolves once the message has left, or the supervisor has gone. */
export const tellSupervisor = (message: FromEngine) =>
  new Promise<void>((sent) => process.send!(message, undefined, undefined, () => sent()));

/** Leaves something with the supervisor for the next engine. */
export const remember = (memory: Memory) => tellSupervisor({ type: 'remember', memory });
