import { readBytes } from '../../kernels/base/readback.ts';
import { withWorkspace, type Workspace } from '../../kernels/base/workspace.ts';
import { RS_255_239 as code, slotOf } from '../../kernels/repair/blocks.ts';
import { fromSlots } from '../../kernels/repair/bytes.ts';
import { blockEncoder } from '../../kernels/repair/codec-reference.ts';
import { createDecoder, createEncoder } from '../../kernels/repair/codec.ts';
import { createCopy } from '../harness/copy.ts';
import { checkEach, checkEqual, freshWords } from '../harness/data.ts';
import type { Bench, Figure, Suite } from '../harness/suite.ts';
import { median, timePasses, timeRuns } from '../harness/timing.ts';
import { cpuCodecs, type CpuCodec } from '../peers/reed-solomon.ts';

const SLOT = slotOf(code).bytes;
/** Repair works in place, so each timed run needs a damaged copy of its own. */
const COPIES = 4;
const CPU_SAMPLES = 5;

const readSlots = async ({ gpu }: Workspace, slots: GPUBuffer) => Buffer.from(await readBytes(gpu, slots));

/** Changes exactly `errors` bytes of each block: one in each of as many equal parts. */
function damaged(slots: Buffer, errors: number): Buffer {
  const copy = Buffer.from(slots);
  freshWords((slots.length / SLOT) * errors).forEach((word, index) => {
    const span = Math.floor(code.block / errors);
    const byte = (index % errors) * span + ((word >>> 8) % span);
    copy[(Math.floor(index / errors) + 1) * SLOT - 1 - byte] ^= word & 0xff || 1;
  });
  return copy;
}

async function timeDecoder(bench: Bench, received: Buffer, sent: Buffer, errors: number) {
  const { space, size: count } = bench;
  const source = space.upload('received', received);
  const runs = await Promise.all(
    Array.from({ length: COPIES }, async () => {
      const [blocks, status] = [space.buffer('blocks', source.size), space.buffer('status', 4 * count)];
      const { passes } = await createDecoder(space, { code, blocks, count, status });
      return { blocks, status, passes, refill: await createCopy(space, source, blocks) };
    }),
  );
  const time = await timeRuns(
    bench,
    runs.map(({ passes }) => passes),
    runs.map(({ refill }) => refill),
  );
  const status = await space.readWords(runs[0].status);
  checkEach('The status', count, (block) => status[block] === errors);
  if (!sent.equals(await readSlots(space, runs[0].blocks))) throw new Error('The repaired blocks are wrong.');
  return time;
}

/** A core would take minutes over the whole input, so it takes the first blocks and its time is scaled. */
function timeCpu(codec: CpuCodec, action: 'encode' | 'decode', input: Buffer, expected: Buffer) {
  const count = Math.min(codec.blocks, input.length / SLOT);
  const first = (slots: Buffer) =>
    fromSlots(code, 'block', Buffer.from(slots.subarray(0, count * SLOT)), count * code.block);
  const samples = Array.from({ length: CPU_SAMPLES }, () => codec.run(action, first(input)));
  checkEqual(codec.name, samples[0].output, first(expected));
  const micros = median(samples.map((sample) => sample.micros));
  const note = `${((count * code.block) / micros).toFixed(1)} MB/s over ${count} blocks`;
  return { by: codec.name, micros: (micros * input.length) / SLOT / count, note };
}

/** Sizes count blocks. */
export default {
  sizes: [2 ** 12, 2 ** 16, 100_003, 2 ** 20],
  softwareSizes: [2 ** 12],
  async *run(bench): AsyncGenerator<Figure> {
    const { gpu, space, size: count, peers } = bench;
    const codecs = peers.wanted ? cpuCodecs() : [];
    const bytes = count * code.block;
    const data = Buffer.from(freshWords((count * SLOT) / 4).buffer);
    for (let slot = 0; slot < data.length; slot += SLOT) data[slot] = 0;
    const sent = Buffer.from(data);
    const encode = blockEncoder(code.parity);
    for (let end = SLOT; end <= sent.length; end += SLOT) encode(sent.subarray(end - code.block, end));

    const blocks = space.upload('blocks', data);
    const encoding = { work: 'RS(255,239) encode', bytes };
    const time = await timePasses(bench, [await createEncoder(space, { code, blocks, count })]);
    if (!sent.equals(await readSlots(space, blocks))) throw new Error('The parity is wrong.');
    yield { ...encoding, ...time };
    for (const codec of codecs) yield { ...encoding, ...timeCpu(codec, 'encode', data, sent) };

    for (const errors of [0, 1, 8]) {
      const decoding = { work: `RS(255,239) decode, errors a block: ${errors}`, bytes };
      const received = damaged(sent, errors);
      const time = await withWorkspace(gpu, {}, (space) =>
        timeDecoder({ ...bench, space }, received, sent, errors),
      );
      yield { ...decoding, ...time };
      for (const codec of codecs) yield { ...decoding, ...timeCpu(codec, 'decode', received, sent) };
    }
  },
} satisfies Suite;
