import { createBirpc } from 'birpc';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { battleCalls, BattleEvents, ExportEvents } from '../../protocol/battle.ts';
import type { catalogueCalls } from '../../protocol/catalogue.ts';
import type { Api } from '../../protocol/rpc.ts';
import type { sessionCalls, SessionEvents } from '../../protocol/session.ts';
import { deserialize, serialize } from '../../protocol/wire.ts';

type Events = BattleEvents & ExportEvents & SessionEvents;
type Payload<Name extends keyof Events> = Parameters<Events[Name]>[0];

export const socketAddress = (url: string) => `${url.replace(/^http/, 'ws')}socket`;

/** Connects as a page does. An event is acknowledged when its listener, if it has one, resolves. */
export async function connect(url: string, listeners: Partial<Events> = {}) {
  const socket = new WebSocket(socketAddress(url));
  const latest: { [Name in keyof Events]?: Payload<Name> } = {};
  const api = createBirpc<Api<typeof battleCalls & typeof catalogueCalls & typeof sessionCalls>>(
    {},
    {
      timeout: -1,
      serialize,
      deserialize,
      post: (bytes) => socket.send(bytes),
      on: (deliver) => void socket.on('message', deliver),
      resolver: (name) => (event: unknown) => {
        Object.assign(latest, { [name]: event });
        return listeners[name as keyof Events]?.(event as never);
      },
    },
  );
  const closed = new Promise<number>((resolve) => socket.on('close', resolve)).finally(() => api.$close());
  await once(socket, 'open');
  socket.on('error', () => socket.terminate());
  return { api, latest, socket, closed };
}
