import { createBirpc } from 'birpc';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { InputError } from '../../../../kernels/base/errors.ts';
import { describeIssue } from '../../../protocol/issue.ts';
import { deserialize, serialize } from '../../../protocol/wire.ts';
import type { Client, Engine, Service } from '../service.ts';
import { toWireError } from './errors.ts';

const id = z.string().max(64);
/** birpc's request and response, which it would otherwise take on trust. */
const envelopeSchema = z.discriminatedUnion('t', [
  z.object({ t: z.literal('q'), i: id.optional(), m: id, a: z.array(z.unknown()).max(1) }),
  z.object({ t: z.literal('s'), i: id }),
]);

const PROTOCOL_ERROR = 1002;
/** A page with this much unread has stopped reading. It is dropped, and starts afresh when it reconnects. */
const MAX_UNSENT_BYTES = 256 * 1024 * 1024;

/** Answers one page's calls, each checked against its schema, and carries the services' events to it. */
export function connect(socket: WebSocket, engine: Engine, services: readonly Service[]): void {
  const handlers: Record<string, (params: unknown) => Promise<unknown>> = Object.create(null);
  const rpc = createBirpc<Record<string, (event: unknown) => void>>(handlers, {
    timeout: -1,
    serialize,
    post: (bytes) => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(bytes)),
    on: (deliver) =>
      void socket.on('message', async (bytes: Buffer) => {
        try {
          await deliver(envelopeSchema.parse(deserialize(bytes)));
        } catch {
          socket.close(PROTOCOL_ERROR, 'Not a Misfire message');
        }
      }),
  });

  const closing = new AbortController();
  socket.on('close', () => {
    closing.abort();
    rpc.$close();
  });
  const tell = (name: string) => (event: unknown) => rpc.$call(name, event).catch(() => undefined);
  const client: Client<object> = {
    page: new Proxy({}, { get: (_, name: string) => (name === 'then' ? undefined : tell(name)) }),
    closed: closing.signal,
  };

  for (const service of services) {
    const answers = service.connect(engine, client);
    for (const [name, { params }] of Object.entries(service.calls)) {
      handlers[name] = async (given) => {
        try {
          const { error, data } = params.safeParse(given);
          if (error) throw new InputError(`${name}: ${describeIssue(error)}`);
          return await answers[name](data);
        } catch (error) {
          throw toWireError(error);
        }
      };
    }
  }
}
