import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { z } from 'zod';
import { InputError } from '../../../../kernels/base/errors.ts';
import { wordStream } from '../../../../kernels/base/random.ts';
import type { Case, Values } from '../../../protocol/case.ts';
import { describeIssue } from '../../../protocol/issue.ts';
import { rawBytes } from './packing.ts';

const LARGEST_SIZE = 2 ** 28;
const DEFAULT_MAX_SIZE = 100_000;
export const FIRST_SEED = 1;

const size = z.int().min(0).max(LARGEST_SIZE);
const allowance = z.number().min(0).max(1e30);
const method = z.custom((value) => typeof value === 'function', 'expected a function');

const caseSchema = z.strictObject({
  kernel: z.union([z.string().min(1), z.instanceof(URL)], 'expected the path of a WGSL file'),
  inputs: method,
  expected: method,
  launch: method,
  minSize: size.optional(),
  maxSize: size.optional(),
  tolerance: z
    .union(
      [
        allowance.transform((both) => ({ absolute: both, relative: both })),
        z.strictObject({ absolute: allowance.default(0), relative: allowance.default(0) }),
      ],
      'expected a number or { absolute, relative }',
    )
    .optional(),
  unordered: z.array(z.string()).default([]),
  timeout: z.number().positive().max(3600).default(10),
});

const listOf = <Item extends z.ZodType>(item: Item) => z.preprocess((value) => [value].flat(), z.array(item));

const launchSchema = listOf(
  z.strictObject({
    entry: z.string().optional(),
    workgroups: listOf(z.number().min(0).transform(Math.trunc)).refine(
      ({ length }) => length >= 1 && length <= 3,
      'expected one to three dimensions',
    ),
    constants: z.record(z.string(), z.union([z.number(), z.boolean()])).default({}),
  }),
);

export type Dispatch = z.output<typeof launchSchema>[number];

export interface Settings extends Pick<z.output<typeof caseSchema>, 'tolerance' | 'unordered' | 'timeout'> {
  /** An absolute path. */
  kernel: string;
  minSize: number;
  maxSize: number;
}

export interface CaseData {
  inputs: Values;
  expected: Values;
}

/** A case whose answers are plain data, so that it can be asked from another process. */
export interface CaseSource {
  settings(): Promise<Settings>;
  launch(size: number): Promise<Dispatch[]>;
  data(size: number, seed: number): Promise<CaseData>;
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith('..') ? path : near;
}

export const pathOf = (file: string | URL, folder = '.') =>
  `${file}`.startsWith('file:') ? fileURLToPath(file) : resolve(folder, `${file}`);

/** The same stream at every size, so that a smaller input is the start of a larger one. */
function seededRandom(seed: number): () => number {
  const next = wordStream(seed);
  // 24 bits, so that storing it as an f32 never rounds it, least of all up to 1.
  return () => (next() >>> 8) / 2 ** 24;
}

/** What the user's code threw, after the place in it. */
function explain(error: unknown, what: string): InputError {
  const { stack = '', message = `${error}` } = (error ?? {}) as Partial<Error>;
  const [, file, line] = /(file:\/\/[^\n?]+?):(\d+):\d+/.exec(stack) ?? [];
  const ours = !file || dirname(file) === dirname(import.meta.url);
  return new InputError(`${ours ? '' : `${shown(fileURLToPath(file))}:${line}: `}${what}: ${message}`);
}

async function attempt<T>(what: string, work: () => T): Promise<Awaited<T>> {
  try {
    return await work();
  } catch (error) {
    throw explain(error, `${what} failed`);
  }
}

async function valuesFrom(what: string, work: () => Values | Promise<Values>): Promise<Values> {
  const values = await attempt(what, work);
  if (Object.prototype.toString.call(values) === '[object Object]') return values;
  throw new InputError(
    `${what} must return an object with a key for each WGSL variable, such as ({ values }).`,
  );
}

function numbersIn(value: unknown): number {
  if (typeof value !== 'object' || !value) return 1;
  const bytes = rawBytes(value);
  return bytes ? bytes.length / 4 : Object.values(value).reduce((all: number, of) => all + numbersIn(of), 0);
}

/** Where the size is the side of a square or a cube, the usual limit would take days and terabytes. */
async function defaultMaxSize(source: CaseSource, minSize: number): Promise<number> {
  if (minSize >= DEFAULT_MAX_SIZE) return minSize;
  const numbersAt = async (size: number) => numbersIn(await source.data(size, FIRST_SEED));
  const probe = minSize + 32;
  const dimensions = Math.round(Math.log2((await numbersAt(2 * probe)) / (await numbersAt(probe))));
  return Math.max(minSize, Math.floor(DEFAULT_MAX_SIZE ** (1 / Math.max(1, dimensions || 1))));
}

export function sourceOf(candidate: unknown, folder: string): CaseSource {
  const parsed = caseSchema.safeParse(candidate);
  if (!parsed.success) throw new InputError(`This is not a valid case. ${describeIssue(parsed.error)}.`);
  const { kernel, tolerance, unordered, timeout, minSize = 1, maxSize } = parsed.data;
  if (minSize > (maxSize ?? Infinity))
    throw new InputError(`minSize (${minSize}) is above maxSize (${maxSize}).`);
  const theCase = candidate as Case;
  const source: CaseSource = {
    settings: async () => ({
      kernel: pathOf(kernel, folder),
      minSize,
      maxSize: maxSize ?? (await defaultMaxSize(source, minSize)),
      tolerance,
      unordered,
      timeout,
    }),
    async launch(size) {
      const launch = launchSchema.safeParse(await attempt(`launch(${size})`, () => theCase.launch(size)));
      if (launch.success) return launch.data;
      throw new InputError(
        `launch(${size}) must return [{ entry, workgroups }]. ${describeIssue(launch.error)}.`,
      );
    },
    async data(size, seed) {
      const given = await valuesFrom(`inputs(${size})`, () => theCase.inputs(size, seededRandom(seed)));
      // `expected` gets a copy, since it may well sort or update its argument in place.
      const copy = await attempt(`Copying inputs(${size})`, () => structuredClone(given));
      const expected = await valuesFrom(`expected() at size ${size}`, () => theCase.expected(copy, size));
      return { inputs: given, expected };
    },
  };
  return source;
}

export async function loadCase(path: string): Promise<CaseSource> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`There is no file ${shown(path)}.`);
  if (path.endsWith('.wgsl'))
    throw new InputError(
      `${shown(path)} is a kernel. Name the case module that describes it; see docs/checking.md.`,
    );
  const module = await import(/* @vite-ignore */ pathToFileURL(path).href).catch((error) => {
    // A syntax error in an import carries no line, but Node's own check prints it.
    const check = error instanceof SyntaxError && spawnSync(process.execPath, ['--check', path]);
    const [, line] = (check && /:(\d+)\r?\n/.exec(`${check.stderr}`)) || [];
    throw line
      ? new InputError(`${shown(path)}:${line}: ${error.message}`)
      : explain(error, `Cannot load ${shown(path)}`);
  });
  if (!module.default)
    throw new InputError(`${shown(path)} has no default export. Write export default { … }.`);
  return sourceOf(module.default, dirname(path));
}
