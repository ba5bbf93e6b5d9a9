import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { findChromium } from '../../scripts/chromium.js';
import { CHROMIUM_ARGS } from '../launch.ts';

/** Chromium without Playwright, which copies every socket message and so slows pictures several times over. */
export async function bareBrowser(profile: string) {
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const child = spawn(await findChromium(), [...CHROMIUM_ARGS, ...flags, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let address;
  for await (const line of createInterface(child.stderr))
    if ((address = line.match(/ws:\/\/\S+/)?.[0])) break;
  child.stderr.resume();
  const socket = new WebSocket(address!);
  await once(socket, 'open');

  let requests = 0;
  let sessionId: string | undefined = undefined;
  async function send(method: string, params = {}) {
    const id = ++requests;
    socket.send(JSON.stringify({ id, method, params, sessionId }));
    for await (const [data] of on(socket, 'message')) {
      const reply = JSON.parse(data);
      if (reply.error) throw new Error(reply.error.message);
      if (reply.id === id) return reply.result;
    }
  }
  const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
  ({ sessionId } = await send('Target.attachToTarget', { targetId, flatten: true }));

  return {
    send,
    async evaluate<T>(work: (argument: number) => Promise<T>, argument = 0): Promise<T> {
      const expression = `(${work})(${argument})`;
      return (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result
        .value;
    },
    async close() {
      socket.terminate();
      child.kill();
      await once(child, 'exit');
    },
  };
}
