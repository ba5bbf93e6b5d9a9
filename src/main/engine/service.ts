import type { Readable } from 'node:stream';
import type { Gpu } from '../../../kernels/base/device.ts';
import type { Calls, Handlers } from '../../protocol/rpc.ts';
import type { Player } from './battle/player.ts';
import type { Sessions } from './session/sessions.ts';
import type { Watchdog } from './watchdog/watchdog.ts';

/** Files travel over HTTP, not the socket, through addresses that work once and do not hold the token. */
export interface Transfers {
  /** An address whose GET streams `content` as an attachment. */
  offer(name: string, type: string, content: () => AsyncIterable<Uint8Array | string>): string;
  /** An address whose PUT is streamed to `receive`. What that returns or throws is the reply, as JSON. */
  expect(maxBytes: number, receive: (body: Readable) => Promise<unknown>): string;
}

/** What all pages share. */
export interface Engine {
  gpu: Gpu;
  player: Player;
  transfers: Transfers;
  sessions: Sessions;
  watchdog: Watchdog;
}

/** One connected page. */
export interface Client<Events> {
  /** Each resolves once the page has handled it, or has gone. None rejects. */
  page: {
    [Name in keyof Events]: Events[Name] extends (event: infer E) => void
      ? (event: E) => Promise<void>
      : never;
  };
  closed: AbortSignal;
}

export interface Service<C extends Calls = Calls, Events = object> {
  calls: C;
  connect(engine: Engine, client: Client<Events>): Handlers<C>;
}

/** The default export of every `engine/<feature>/service.ts`, which is how the server finds it. */
export const defineService = <C extends Calls, Events = object>(
  calls: C,
  connect: Service<C, Events>['connect'],
): Service<C, Events> => ({ calls, connect });
