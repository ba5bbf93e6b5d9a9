import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { InputError } from '../../../../kernels/base/errors.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { behindToken, isLocal, SECURITY_HEADERS } from './guard.ts';
import type { TransferDesk } from './transfers.ts';

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  token: string;
  pageFolder: string;
  transfers: TransferDesk;
  /** The page loads while the GPU is still opening; its socket waits for this. */
  welcome: Promise<(socket: WebSocket) => void>;
}

/** Serves the page, its socket and its transfers on loopback. Resolves with the port. */
export async function listen({
  port,
  token,
  pageFolder,
  transfers,
  welcome,
}: ServerOptions): Promise<number> {
  // Every service listens for its page to close.
  setMaxListeners(0);
  const servePage = sirv(pageFolder, { dev: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });

  // An upload takes as long as its file needs.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    const refuse = () => void response.writeHead(404).end();
    if (!isLocal(request)) return refuse();
    if (transfers.handle(request, response)) return;
    const path = behindToken(request, token);
    if (path === undefined || request.method !== 'GET') return refuse();
    if (!path.startsWith('/')) return void response.writeHead(302, { Location: `/${token}/` }).end();
    request.url = path;
    delete request.headers.range;
    servePage(request, response, refuse);
  });

  server.on('upgrade', async (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (!isLocal(request) || behindToken(request, token) !== '/socket') {
      return void stream.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => stream.destroy());
    }
    const greet = await welcome;
    // ws closes a socket itself after an error, such as a message over the limit.
    sockets.handleUpgrade(request, stream, head, (socket) => greet(socket.on('error', () => undefined)));
  });

  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot listen on port ${port}: ${code === 'EADDRINUSE' ? 'it is in use' : code}.`);
  });
  return (server.address() as AddressInfo).port;
}
