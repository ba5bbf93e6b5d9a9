import { GenericGF, ReedSolomonDecoder, ReedSolomonEncoder } from '@zxing/library';
import { expect, onTestFinished, test } from 'vitest';
import { wordStream } from '../base/random.ts';
import { firstDifference, gpu, testSpace } from '../base/testing.ts';
import { Workspace } from '../base/workspace.ts';
import { BLOCK_LOST, RS_255_239 } from './blocks.ts';
import { encodeBytes, repairBytes } from './bytes.ts';
import { blockEncoder, repairBlock } from './codec-reference.ts';
import { explainBlock } from './explain.ts';
import { EXP, multiply } from './field.ts';

const CODES = [
  RS_255_239,
  { block: 204, parity: 16 },
  { block: 3, parity: 2 },
  { block: 40, parity: 7 },
  { block: 255, parity: 33 },
  { block: 255, parity: 64 },
];

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const noise = (length, seed) => Uint8Array.from({ length }, wordStream(seed));
const cut = (bytes, step) =>
  Array.from({ length: Math.ceil(bytes.length / step) }, (_, at) =>
    bytes.subarray(at * step, (at + 1) * step),
  );

/** Changes `count` different bytes, and returns their offsets. */
function damage(block, count, next) {
  const offsets = new Set<number>();
  while (offsets.size < Math.min(count, block.length)) offsets.add(next() % block.length);
  for (const offset of offsets) block[offset] ^= 1 + (next() % 255);
  return [...offsets];
}

/** Whole blocks, and a shortened last one. */
async function sample(code, blocks) {
  const step = code.block - code.parity;
  const data = noise(step * (blocks - 1) + Math.ceil(step / 3), code.parity);
  return { data, step, stream: await encodeBytes(testSpace(), code, data) };
}

test.each([
  [RS_255_239, hex(Array.from({ length: 239 }, (_, at) => at + 1)), '017e93309be0039d1de228723d1ef44b'],
  [{ block: 26, parity: 10 }, '10200c566180ec11ec11ec11ec11ec11', 'a524d4c1ed36c7872c55'],
])('%o gives the published parity', async (code, data, parity) => {
  expect(hex(await encodeBytes(testSpace(), code, Buffer.from(data, 'hex')))).toBe(data + parity);
  const block = Buffer.from(data + '00'.repeat(code.parity), 'hex');
  blockEncoder(code.parity)(block);
  expect(hex(block)).toBe(data + parity);
});

test.each(CODES)('%o encodes as ZXing does', async (code) => {
  const { data, step, stream } = await sample(code, 20);
  const zxing = new ReedSolomonEncoder(GenericGF.QR_CODE_FIELD_256);
  const expected = cut(data, step).flatMap((piece) => {
    const block = Int32Array.from([...piece, ...new Array(code.parity).fill(0)]);
    zxing.encode(block, code.parity);
    return [...block];
  });
  expect(firstDifference(stream, expected)).toBeUndefined();
});

test('repairs what ZXing repairs, and gives up where it does', async () => {
  const { stream, step } = await sample(RS_255_239, 60);
  const next = wordStream(1);
  const blocks = cut(stream, 255);
  blocks.forEach((block, index) => damage(block, index % 12, next));
  const { data, status } = await repairBytes(testSpace(), RS_255_239, stream);
  const zxing = new ReedSolomonDecoder(GenericGF.QR_CODE_FIELD_256);
  blocks.forEach((block, index) => {
    const decoded = Int32Array.from(block);
    const decode = () => zxing.decode(decoded, 16);
    if (index % 12 > 8) expect(decode).toThrow();
    else decode();
    expect(status[index]).toBe(index % 12 > 8 ? BLOCK_LOST : index % 12);
    expect(hex(cut(data, step)[index])).toBe(hex((index % 12 > 8 ? block : decoded).slice(0, -16)));
  });
});

test.each(CODES.flatMap((code) => [false, true].map((erasures) => ({ ...code, erasures }))))(
  '%o repairs all within its reach, and agrees with the reference beyond',
  async ({ erasures, ...code }) => {
    const { data, step, stream } = await sample(code, 300);
    const next = wordStream(code.block);
    const cases = cut(stream, code.block).map((block, index) => {
      const erased = erasures ? Math.min(block.length, next() % (code.parity + 2)) : 0;
      const room = Math.max(0, (code.parity - erased) >> 1);
      const errors = [room, room + 1, next() % (code.parity + 1)][index % 3];
      const original = block.slice();
      const offsets = damage(block, erased + errors, next).slice(0, erased);
      // An erasure may mark a byte that is right.
      if (erased && index % 2) block[offsets[0]] = original[offsets[0]];
      return { block, offsets, reachable: erased + 2 * errors <= code.parity };
    });
    const spans = cases.flatMap(({ offsets }, index) =>
      offsets.map((at) => Array(2).fill(index * code.block + at)),
    );
    const actual = await repairBytes(testSpace(), code, stream, spans);

    const [repaired, sent] = [cut(actual.data, step), cut(data, step)];
    cases.forEach(({ block, offsets, reachable }, index) => {
      expect(actual.status[index]).toBe(repairBlock(block, code.parity, offsets));
      expect(hex(repaired[index])).toBe(hex(reachable ? sent[index] : block.subarray(0, -code.parity)));
    });
  },
);

test('an error that would lie before the start of a shortened block is beyond repair', async () => {
  const whole = new Uint8Array(239);
  whole[100] = 9;
  const tail = (await encodeBytes(testSpace(), RS_255_239, whole)).subarray(-30);
  expect((await repairBytes(testSpace(), RS_255_239, tail)).status[0]).toBe(BLOCK_LOST);
});

test.each([0, 1, 255, 256, 257, 8192, 8193])('%i blocks are all repaired', async (count) => {
  const data = noise(239 * count, count);
  const stream = await encodeBytes(testSpace(), RS_255_239, data);
  for (let block = 0; block < count; block++) stream[255 * block + (block % 255)]++;
  const repaired = await repairBytes(testSpace(), RS_255_239, stream);
  expect(firstDifference(repaired.data, data)).toBeUndefined();
  expect(firstDifference(repaired.status, new Uint8Array(count).fill(1))).toBeUndefined();
});

test.each(CODES.filter(({ parity }) => parity <= 16))('%o is the same by words as by bytes', async (code) => {
  const { data, stream } = await sample(code, 300);
  const other = new Workspace({ ...gpu, software: !gpu.software });
  onTestFinished(() => other.destroy());
  expect(firstDifference(await encodeBytes(other, code, data), stream)).toBeUndefined();
});

test('the working of a repair is that of the errors made', async () => {
  const block = await encodeBytes(testSpace(), RS_255_239, noise(239, 1));
  const sent = block.slice();
  block[3] ^= 7;
  block[250] ^= 200;
  const [first, second] = [EXP[254 - 3], EXP[254 - 250]];
  expect(await explainBlock(testSpace(), RS_255_239, block)).toEqual({
    status: 2,
    syndromes: Array.from(
      { length: 16 },
      (_, i) => multiply(7, EXP[(251 * i) % 255]) ^ multiply(200, EXP[4 * i]),
    ),
    locator: [1, first ^ second, multiply(first, second)],
    corrections: [
      { byte: 3, error: 7, value: sent[3] },
      { byte: 250, error: 200, value: sent[250] },
    ],
  });
});
