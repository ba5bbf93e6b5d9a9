import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Gpu } from '../../kernels/base/device.ts';
import { compilePeers } from './compile-peers.ts';
import type { Figure } from './suite.ts';
import { methodFor } from './timing.ts';

export interface CudaJob extends Pick<Figure, 'work' | 'bytes'> {
  /** Names that bench/peers registers. Each gets the same input and the same check. */
  peers: string[];
  input: Uint32Array | Float32Array;
  parameters?: number[];
  runs?: number;
  /** Throws if the peer's output is wrong. */
  check(output: Uint32Array, peer: string): void;
}

export interface Peers {
  /** False under `--no-peers`. */
  wanted: boolean;
  /** A figure for each CUDA peer, or none where they cannot run. */
  cuda(job: CudaJob): AsyncIterable<Figure>;
}

/**
 * One process serves every job, and ends when its standard input closes. It starts before anything is timed:
 * an NVIDIA card keeps its clocks up while CUDA is open, and both sides should run at the same ones.
 */
async function startProgram(gpu: Gpu) {
  const program = gpu.device.adapterInfo.vendor === 'nvidia' && (await compilePeers());
  if (!program) return console.error('Skipping the CUDA peers: they need an NVIDIA GPU and nvcc.');
  const folder = mkdtempSync(join(tmpdir(), 'misfire-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const child = spawn(program, { cwd: folder, stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  if ((await replies.next()).done) return console.error('Skipping the CUDA peers: CUDA did not start.');
  return { folder, child, replies };
}

export async function startPeers(gpu: Gpu, wanted: boolean): Promise<Peers> {
  const program = wanted && (await startProgram(gpu));
  const method = methodFor(gpu);
  return {
    wanted,
    async *cuda({ peers, input, parameters = [], runs = method.runs, check, ...figure }) {
      if (!program) return;
      await writeFile(join(program.folder, 'input'), input);
      for (const by of peers) {
        program.child.stdin.write(`${by}\n${[runs, method.samples, ...parameters].join(' ')}\n`);
        const { value: reply = 'its program ended' } = await program.replies.next();
        if (reply === 'absent') {
          console.error(`Skipping ${by}: this CUDA toolkit lacks it.`);
          continue;
        }
        if (!(Number(reply) > 0)) throw new Error(`${by} failed: ${reply}`);
        const { buffer, byteOffset, length } = await readFile(join(program.folder, 'output'));
        check(new Uint32Array(buffer, byteOffset, length / 4), by);
        yield { ...figure, by, micros: Number(reply) };
      }
    },
  };
}
