import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GenericGF, ReedSolomonDecoder, ReedSolomonEncoder } from '@zxing/library';
import { RS_255_239 } from '../../kernels/repair/blocks.ts';
import source from './libfec.c?raw';

/** Encodes or decodes whole blocks on one core. */
export interface CpuCodec {
  name: string;
  /** Enough to time, and few enough to wait for. */
  blocks: number;
  run(action: 'encode' | 'decode', blocks: Uint8Array): { output: Uint8Array; micros: number };
}

const { block: BLOCK, parity } = RS_255_239;

const zxing: CpuCodec = {
  name: '@zxing/library, one core',
  blocks: 128,
  run(action, blocks) {
    const words = Int32Array.from(blocks);
    const encoder = new ReedSolomonEncoder(GenericGF.QR_CODE_FIELD_256);
    const decoder = new ReedSolomonDecoder(GenericGF.QR_CODE_FIELD_256);
    const start = performance.now();
    for (let at = 0; at < words.length; at += BLOCK) {
      if (action === 'encode') encoder.encode(words.subarray(at, at + BLOCK), parity);
      else decoder.decode(words.subarray(at, at + BLOCK), parity);
    }
    return { micros: 1000 * (performance.now() - start), output: Uint8Array.from(words) };
  },
};

function libfec(): CpuCodec[] {
  const program = join(process.argv[1], '../../peers/libfec');
  mkdirSync(dirname(program), { recursive: true });
  if (spawnSync('cc', ['-O3', '-xc', '-', '-lfec', '-o', program], { input: source }).status !== 0) {
    console.error('Skipping libfec: it needs a C compiler and libfec-dev.');
    return [];
  }
  const run: CpuCodec['run'] = (action, input) => {
    const { stdout, stderr } = spawnSync(program, [action, String(input.length / BLOCK)], { input });
    return { output: stdout, micros: Number(stderr.toString()) };
  };
  return [{ name: 'libfec, one core', blocks: 4096, run }];
}

export const cpuCodecs = () => [...libfec(), zxing];
