import { createBirpc } from 'birpc';
import type { Api, Calls } from '../../protocol/rpc.ts';
import { deserialize, serialize } from '../../protocol/wire.ts';
import { dispatch } from './events.ts';

const RETRY_MILLISECONDS = 300;

type Ask = (name: string, params: unknown) => Promise<unknown>;

/** The connection was lost before the answer came. The banner already says so. */
export class Disconnected extends Error {}

export const connection = $state({
  status: 'connecting' as 'connecting' | 'open' | 'lost',
  /** How many times it has opened. An effect that reads this runs again after a reconnection. */
  epoch: 0,
});

let opened: (ask: Ask) => void;
const nextOpening = () => new Promise<Ask>((resolve) => (opened = resolve));
let ready = nextOpening();

function connect(): void {
  const socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  const rpc = createBirpc<Record<string, (params: unknown) => unknown>>(
    {},
    {
      post: (bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes),
      on: (receive) => (socket.onmessage = ({ data }) => receive(new Uint8Array(data))),
      resolver: (name) => (event: unknown) => dispatch(name, event),
      serialize,
      deserialize,
      timeout: -1,
    },
  );
  socket.onopen = () => {
    opened(rpc.$call);
    connection.status = 'open';
    connection.epoch++;
  };
  socket.onclose = () => {
    if (connection.status === 'open') ready = nextOpening();
    connection.status = 'lost';
    rpc.$close(new Disconnected('The engine stopped before it answered.'));
    setTimeout(connect, RETRY_MILLISECONDS);
  };
}
connect();

/** The engine's side of `calls`. A call made while the engine is away waits for it. */
export const api = <C extends Calls>(calls: C) =>
  Object.fromEntries(
    Object.keys(calls).map((name) => [name, async (params: unknown) => (await ready)(name, params)]),
  ) as Api<C>;
