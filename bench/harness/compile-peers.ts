import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const SOURCES = import.meta.glob<string>('../peers/*.{cu,cuh}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const { CUDAARCHS } = process.env;
const FLAGS = ['-O3', '-std=c++17', `-arch=${CUDAARCHS ? `sm_${CUDAARCHS}` : 'native'}`];

const nvcc = (...args: string[]) => promisify(execFile)('nvcc', args);

/** The path of the program that holds every CUDA peer, or undefined without nvcc. Builds are kept in out/peers. */
export async function compilePeers(): Promise<string | undefined> {
  const hash = createHash('sha256')
    .update(JSON.stringify([SOURCES, FLAGS]))
    .digest('hex');
  const folder = fileURLToPath(new URL(/* @vite-ignore */ `../peers/${hash.slice(0, 12)}`, import.meta.url));
  const program = join(folder, 'peers');
  if (existsSync(program)) return program;
  if (!(await nvcc('--version').catch(() => undefined))) return undefined;

  console.error('Compiling the CUDA peers.');
  await mkdir(folder, { recursive: true });
  const pathOf = (source: string) => join(folder, basename(source));
  await Promise.all(Object.entries(SOURCES).map(([source, text]) => writeFile(pathOf(source), text)));
  const units = Object.keys(SOURCES)
    .filter((source) => source.endsWith('.cu'))
    .map(pathOf);
  await Promise.all(units.map((unit) => nvcc(...FLAGS, '-c', unit, '-o', `${unit}.o`)));
  await nvcc(...FLAGS, ...units.map((unit) => `${unit}.o`), '-o', `${program}.partial`);
  await rename(`${program}.partial`, program);
  return program;
}
