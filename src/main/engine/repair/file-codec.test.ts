import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { wordStream } from '../../../../kernels/base/random.ts';
import { firstDifference, gpu } from '../../../../kernels/base/testing.ts';
import { codeFile } from './file-codec.ts';

const code = { block: 20, parity: 4 };
const noise = (length) => Uint8Array.from({ length }, wordStream(length));

async function run(action, input, erasures = []) {
  const chunks = Array.from({ length: Math.ceil(input.length / 9973) }, (_, at) =>
    input.subarray(at * 9973, (at + 1) * 9973),
  );
  const { report, output } = codeFile(gpu, { action, code, erasures }, chunks);
  return { bytes: await buffer(output), report };
}

test.each([0, 1, 16, 17, 16 * 16_384, 16 * 16_384 + 1])('%i bytes come back', async (length) => {
  const data = noise(length);
  const { bytes, report } = await run('repair', (await run('encode', data)).bytes);
  expect(firstDifference(bytes, data)).toBeUndefined();
  expect(report).toMatchObject({ ok: true, blocks: Math.ceil(length / 16), bytesOut: length });
});

test('erasures and lost blocks keep their places across batches', async () => {
  const data = noise(16 * 70_000 + 3);
  const { bytes: stream } = await run('encode', data);
  const seam = 20 * 16_384;
  const erasures = [
    [seam - 4, seam + 3],
    [stream.length - 7, stream.length - 4],
    [20 * 66_000, 20 * 66_001 - 1],
  ];
  for (const [first, last] of erasures) stream.fill(0, first, last + 1);
  const { bytes, report } = await run('repair', stream, erasures);
  expect(report).toMatchObject({ ok: false, lost: [66_000], repairedBlocks: 3 });
  expect(firstDifference(bytes, data.fill(0, 16 * 66_000, 16 * 66_001))).toBeUndefined();
});

test.each([0, 2])('a file cut off after %i blocks and three bytes gives all that is left', async (blocks) => {
  const data = noise(100);
  const { bytes, report } = await run(
    'repair',
    (await run('encode', data)).bytes.subarray(0, 20 * blocks + 3),
  );
  expect(firstDifference(bytes, data.subarray(0, 16 * blocks + 3))).toBeUndefined();
  expect(report).toMatchObject({ ok: false, truncated: true, lost: [blocks] });
});
