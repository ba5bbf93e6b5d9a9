import type { Gpu } from '../../../../kernels/base/device.ts';
import { InputError } from '../../../../kernels/base/errors.ts';
import { withWorkspace } from '../../../../kernels/base/workspace.ts';
import { BLOCK_LOST, type Code } from '../../../../kernels/repair/blocks.ts';
import { encodeBytes, repairBytes, type Span } from '../../../../kernels/repair/bytes.ts';
import type { FileReport } from '../../../protocol/reed-solomon.ts';

export interface FileJob {
  action: 'encode' | 'repair';
  code: Code;
  /** Offsets in the input of bytes known to be bad. */
  erasures: readonly Span[];
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** About 4 MB: enough to hide a trip to the GPU, and little enough that memory stays flat. */
const BATCH_BLOCKS = 16_384;
const BATCHES_IN_FLIGHT = 3;
const MOST_LISTED = 1_000_000;

/** Refuses a job that cannot be done. `size` is the input's, where that is known. */
export function checkJob({ action, code, erasures }: FileJob, size = Infinity): void {
  if (code.parity >= code.block) {
    throw new InputError(
      `A block of ${code.block} bytes with ${code.parity} of parity has no room for data.`,
    );
  }
  if (action === 'encode' && erasures.length)
    throw new InputError('Erasures apply to repair, not to encode.');
  const outside = erasures.find(([, last]) => last >= size);
  if (outside) {
    throw new InputError(`Erasure ${outside[1]} is past the end of the input, which has ${size} bytes.`);
  }
}

/** Regroups chunks into pieces of exactly `size` bytes, and a shorter last one. */
async function* batchesOf(chunks: Chunks, size: number): AsyncGenerator<Uint8Array> {
  let batch = Buffer.allocUnsafe(size);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length;) {
      const piece = chunk.subarray(taken, taken + size - filled);
      batch.set(piece, filled);
      taken += piece.length;
      filled += piece.length;
      if (filled < size) continue;
      yield batch;
      batch = Buffer.allocUnsafe(size);
      filled = 0;
    }
  }
  if (filled) yield batch.subarray(0, filled);
}

/** Encodes or repairs a stream of any length. `report` grows as `output` is read. */
export function codeFile(gpu: Gpu, job: FileJob, input: Chunks) {
  const { action, code, erasures } = job;
  const step = action === 'encode' ? code.block - code.parity : code.block;
  const report: FileReport = {
    ok: true,
    blocks: 0,
    bytesIn: 0,
    bytesOut: 0,
    repairedBlocks: 0,
    repairedBytes: 0,
    lostBlocks: 0,
    lost: [],
    truncated: false,
  };

  const start = (batch: Uint8Array, offset: number) =>
    withWorkspace(gpu, {}, async (space): Promise<{ data: Uint8Array; status: Iterable<number> }> => {
      if (action === 'encode') {
        const status = new Uint8Array(Math.ceil(batch.length / step));
        return { data: await encodeBytes(space, code, batch), status };
      }
      const stump = batch.length % step <= code.parity ? batch.length % step : 0;
      const spans = erasures
        .filter(([first, last]) => last >= offset && first < offset + batch.length)
        .map(([first, last]): Span => [first - offset, last - offset]);
      const whole = await repairBytes(space, code, batch.subarray(0, batch.length - stump), spans);
      if (!stump) return whole;
      // A block starts with its data, so what is left of one is worth keeping.
      report.truncated = true;
      return {
        data: Buffer.concat([whole.data, batch.subarray(-stump)]),
        status: [...whole.status, BLOCK_LOST],
      };
    });

  async function finish(work: ReturnType<typeof start>): Promise<Uint8Array> {
    const { data, status } = await work;
    for (const repaired of status) {
      if (repaired === BLOCK_LOST) {
        report.ok = false;
        if (report.lostBlocks++ < MOST_LISTED) report.lost.push(report.blocks);
      } else if (repaired) {
        report.repairedBlocks++;
        report.repairedBytes += repaired;
      }
      report.blocks++;
    }
    report.bytesOut += data.length;
    return data;
  }

  async function* output(): AsyncGenerator<Uint8Array> {
    const inFlight: ReturnType<typeof start>[] = [];
    for await (const batch of batchesOf(input, step * BATCH_BLOCKS)) {
      const work = start(batch, report.bytesIn);
      // Its failure surfaces in `finish`, when its turn comes.
      work.catch(() => {});
      report.bytesIn += batch.length;
      if (inFlight.push(work) === BATCHES_IN_FLIGHT) yield await finish(inFlight.shift()!);
    }
    checkJob(job, report.bytesIn);
    for (const work of inFlight) yield await finish(work);
  }

  return { report, output: output() };
}
