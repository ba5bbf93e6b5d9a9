import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../../../kernels/base/errors.ts';
import type { Transfers } from '../service.ts';
import { toWireError } from './errors.ts';

type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Addresses that were never used are forgotten, oldest first. */
const MAX_WAITING = 64;

const attachment = (name: string) =>
  `attachment; filename*=UTF-8''${encodeURIComponent(Buffer.from(name).toString()).replace(/['()*]/g, escape)}`;

function replyWithJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body ?? null));
}

export class TransferDesk implements Transfers {
  readonly #waiting = new Map<string, Answer>();

  offer(name: string, type: string, content: () => AsyncIterable<Uint8Array | string>): string {
    return this.#reserve('GET', async (_request, response) => {
      response.setHeader('Content-Type', type).setHeader('Content-Disposition', attachment(name));
      // A failure cuts the connection, which tells the browser that the file is incomplete.
      await pipeline(content(), response);
    });
  }

  expect(maxBytes: number, receive: (body: Readable) => Promise<unknown>): string {
    const tooLarge = () =>
      new InputError(`The file is over the limit of ${maxBytes.toLocaleString('en')} bytes.`);
    async function* limited(request: IncomingMessage) {
      let bytes = 0;
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        if ((bytes += chunk.length) > maxBytes) throw tooLarge();
        yield chunk;
      }
    }
    return this.#reserve('PUT', async (request, response) => {
      const body = Readable.from(limited(request), { objectMode: false });
      try {
        if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();
        replyWithJson(response, 200, await receive(body));
      } catch (error) {
        const { name, message } = toWireError(error);
        replyWithJson(response, error instanceof InputError ? 400 : 500, { name, message });
      }
      // A browser reads the reply only once it has sent the whole file.
      if (body.closed) request.resume();
      else body.once('close', () => request.resume()).destroy();
    });
  }

  /** An address that leads to `location`, once. */
  redirect(location: string): string {
    return this.#reserve(
      'GET',
      async (_request, response) => void response.writeHead(302, { Location: location }).end(),
    );
  }

  /** Answers the request if it is for a waiting transfer. */
  handle(request: IncomingMessage, response: ServerResponse): boolean {
    const key = `${request.method} ${request.url}`;
    const answer = this.#waiting.get(key);
    this.#waiting.delete(key);
    answer?.(request, response).catch(() => response.destroy());
    return answer !== undefined;
  }

  #reserve(method: string, answer: Answer): string {
    const address = `/transfer/${randomUUID()}`;
    this.#waiting.set(`${method} ${address}`, answer);
    if (this.#waiting.size > MAX_WAITING) this.#waiting.delete(this.#waiting.keys().next().value!);
    return address;
  }
}
