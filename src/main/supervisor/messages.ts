import type { Drafts, Settings } from '../../protocol/session.ts';

import type { Work } from '../store/work.ts';

/** What the supervisor holds for the next engine. It is fresher than the disk, and needs no room there. */
export interface Memory {
  work?: Work;
  /** Changes too often to travel with the rest of `work`. */
  frame?: number;
  /** The battle's state at a recent frame, in base64, so that the replay is short. */
  checkpoint?: string | null;
  /** The user's code that is running, or about to. */
  suspects?: { edits: Drafts; labels: string[] };
  casePath?: string;
}

export interface Restart {
  cause: 'killed' | 'device-lost' | 'hung';
  memory: Memory;
  /** Engines have died more than once while restoring this battle, so it must not be tried again. */
  abandonBattle: boolean;
}

/** The first message to an engine. The token travels here because other users can read a command line. */
export interface Start {
  type: 'start';
  port: number;
  token: string;
  /** Names this running copy of Misfire, across its engines. */
  copy: string;
  file?: string;
  restart?: Restart;
}

/** Paths reach the engine only this way, from the command line or a native dialog, and never over the socket. */
export type Request = { type: 'open'; path: string } | { type: 'saved'; path: string };

export type FromEngine =
  | { type: 'listening'; port: number }
  /** `invitation` is an address that leads to the page once. */
  | { type: 'ready'; invitation: string }
  | { type: 'restored' }
  | { type: 'failed'; name: string; message: string }
  | { type: 'remember'; memory: Memory }
  | { type: 'preferences'; theme: Settings['theme']; recent: string[] };

/** The engine's watchdog thread cannot use the message channel, so it writes the cause of its end here. */
export const LAST_WORDS_FD = 4;
