import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../../../kernels/base/errors.ts';
import { TransferDesk } from './transfers.ts';

async function desk() {
  const transfers = new TransferDesk();
  const server = createServer(
    (request, response) => transfers.handle(request, response) || response.writeHead(404).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (server.closeAllConnections(), void server.close()));
  const ask = (address, options?) => fetch(`http://127.0.0.1:${server.address().port}${address}`, options);
  const put = async (address, body) => {
    const response = await ask(address, { method: 'PUT', body, duplex: 'half' });
    return [response.status, await response.json()];
  };
  return { transfers, ask, put };
}

test('an upload is answered with its result, or with why it was refused', async () => {
  const { transfers, put } = await desk();
  expect(await put(transfers.expect(5, text), 'hello')).toEqual([200, 'hello']);

  const tooLarge = [400, { name: 'InputError', message: 'The file is over the limit of 4 bytes.' }];
  expect(await put(transfers.expect(4, text), 'hello')).toEqual(tooLarge);
  expect(await put(transfers.expect(4, text), new Blob(['hello']).stream())).toEqual(tooLarge);

  const refuseEarly = async (body) => {
    await once(body, 'readable');
    throw new InputError('Line 1 is wrong.');
  };
  expect(await put(transfers.expect(1e8, refuseEarly), Buffer.alloc(2e7))).toMatchObject([
    400,
    { message: 'Line 1 is wrong.' },
  ]);
});

test('a download that fails midway is cut, and its name stays text', async () => {
  const { transfers, ask } = await desk();
  const address = transfers.offer('a"\r\n(é).csv', 'text/csv', async function* () {
    yield 'x'.repeat(1e6);
    throw new Error('The device was lost.');
  });
  const response = await ask(address);
  expect(response.headers.get('content-disposition')).toBe(
    "attachment; filename*=UTF-8''a%22%0D%0A%28%C3%A9%29.csv",
  );
  await expect(response.text()).rejects.toThrow();
});
