import fc from 'fast-check';
import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '../../../protocol/limits.ts';
import { serialize } from '../../../protocol/wire.ts';
import { socketAddress } from '../../testing/client.ts';
import { scratchFolder, serveForTest } from '../../testing/fixtures.ts';
import { descendantsOf } from '../../testing/processes.ts';
import { startMisfire } from '../../testing/serve.ts';

const server = await serveForTest(
  scratchFolder(afterAll),
  ['src/main/engine/session/version-1.json'],
  afterAll,
);

/** Unlike fetch, this sends the path and the Host as they are given. */
async function get(url, path, headers = {}) {
  const [response] = await once(request(url, { path, headers, agent: false }).end(), 'response');
  return {
    status: response.statusCode,
    headers: response.headers,
    body: (await response.toArray()).join(''),
  };
}

async function opens(address, headers = {}) {
  const socket = new WebSocket(address, { headers });
  return once(socket, 'open').then(
    () => (socket.close(), true),
    () => false,
  );
}

test('without the token, or with a foreign Host or Origin, a client gets nothing', async () => {
  const { url } = server;
  const { origin, pathname, hostname, port } = new URL(url);
  const nothing = { status: 404, body: '' };
  expect(hostname).toBe('127.0.0.1');

  const page = await get(url, pathname);
  expect(page.body).toContain('Misfire');
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers['referrer-policy']).toBe('no-referrer');
  expect((await get(url, pathname.slice(0, -1))).headers.location).toBe(pathname);

  const outside = ['../main/engine.js', '%2e%2e/main/engine.js', '..%2fmain/engine.js', '%00', '%'];
  const wrongToken = `/${'x'.repeat(pathname.length - 2)}/`;
  for (const path of [
    '/',
    '/index.html',
    '/socket',
    '/transfer/x',
    wrongToken,
    ...outside.map((path) => pathname + path),
  ]) {
    expect(await get(url, path), path).toMatchObject(nothing);
  }
  for (const path of ['/', wrongToken]) expect(await opens(socketAddress(origin + path))).toBe(false);

  for (const headers of [
    { Host: `foreign.test:${port}` },
    { Host: '127.0.0.1.foreign.test' },
    { Host: 'foreign.test', Origin: 'http://foreign.test' },
    { Origin: 'http://foreign.test' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
  ]) {
    expect(await get(url, pathname, headers)).toMatchObject(nothing);
    expect(await opens(socketAddress(url), headers)).toBe(false);
  }

  const tunnelled = { Host: 'localhost:9999', Origin: 'http://localhost:9999' };
  expect((await get(url, pathname, tunnelled)).status).toBe(200);
  expect(await opens(socketAddress(url), tunnelled)).toBe(true);
});

test('a port that is taken is one line and status 2', async () => {
  const { port } = new URL(server.url);
  const second = startMisfire(scratchFolder(), ['serve', '--port', port]);
  expect(await second.exited).toBe(2);
  expect(second.errors()).toBe(`misfire: Cannot listen on port ${port}: it is in use.\n`);
});

test('a download address holds no token and works once', async () => {
  const address = await (await server.page()).api.saveSession({ camera: null });
  expect(address).not.toContain(new URL(server.url).pathname.slice(1, -1));
  expect((await get(server.url, address, { Origin: 'http://foreign.test' })).status).toBe(404);
  expect((await get(server.url, address)).headers['content-disposition']).toMatch(/^attachment; .*\.json$/);
  expect((await get(server.url, address)).status).toBe(404);
});

test('a call outside its schema is an error, and a message over the limit ends the connection', async () => {
  const { api, socket, closed } = await server.page();
  await expect(api.setCamera({ x: NaN, y: 0, span: 1 })).rejects.toThrow(/^setCamera: x: /);
  for (const name of ['constructor', '__proto__', 'toString', 'openCase']) {
    await expect(api.$call(name)).rejects.toThrow('not found');
  }
  await expect(api.openRecent('package.json')).rejects.toThrow('no longer among the recent');
  await expect(api.setDraft({ file: '../../x', text: '' })).rejects.toThrow('no kernel file');
  socket.send(Buffer.alloc(LIMITS.messageBytes + 1));
  expect(await closed).toBe(1009);
});

test('seeded random messages never crash the engine', async () => {
  const processes = descendantsOf(server.pid);
  const services = Object.values(import.meta.glob('../*/service.ts', { import: 'default', eager: true }));
  const calls = services.flatMap((service) => Object.entries(service.calls));
  const anything = fc.anything({
    withTypedArray: true,
    withBigInt: true,
    withMap: true,
    withDate: true,
    maxDepth: 2,
  });
  const plausible = fc.oneof(
    fc.nat(40),
    fc.boolean(),
    fc.constantFrom(null, '', 'grid', 'package.json', '../x.mjs'),
    anything,
  );

  const { api } = await server.page();
  await api.pause();
  for (const [name, { params }] of calls) {
    const fields = Object.fromEntries(Object.keys(params.shape ?? {}).map((key) => [key, plausible]));
    const samples = fc.sample(fc.oneof(plausible, fc.record(fields)), { seed: 1, numRuns: 40 });
    // A call without parameters may be a long job, and has nothing to get wrong.
    await Promise.allSettled(
      samples.filter((given) => given !== undefined).map((given) => api.$call(name, given)),
    );
  }

  const envelopes = fc.record({ t: fc.constantFrom('q', 's'), i: plausible, m: plausible, a: plausible });
  const garbage = fc.oneof(fc.uint8Array(), fc.string(), fc.oneof(anything, envelopes).map(serialize));
  for (const message of fc.sample(garbage, { seed: 2, numRuns: 150 })) {
    const { socket, closed } = await server.page();
    socket.send(message);
    socket.close();
    await closed;
  }

  await expect(api.saveSession({ camera: null })).resolves.toMatch(/^\/transfer\//);
  expect(descendantsOf(server.pid)).toEqual(processes);
  expect(server.errors()).toBe('');
});
