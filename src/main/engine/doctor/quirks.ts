import { WORKGROUP } from '../../../../kernels/base/dispatch.ts';
import type { Workspace } from '../../../../kernels/base/workspace.ts';
import type { Quirk } from '../../../protocol/doctor.ts';

/** Runs one probe a row of operands, and gives a word for each. */
async function probe(space: Workspace, entry: string, rows: number[][]): Promise<number[]> {
  const operands = space.upload(
    'operands',
    Float32Array.from(rows.flatMap(([x, y = 0, z = 0]) => [x, y, z, 0])),
  );
  const answers = space.buffer('answers', 4 * rows.length);
  const files = ['doctor/arithmetic.wgsl'];
  await space.run([
    await space.pass({ label: entry, files, entry, bind: { operands, answers }, workgroups: rows.length }),
  ]);
  return [...(await space.readWords(answers, rows.length))];
}

async function conversion(space: Workspace): Promise<Quirk> {
  const values = Object.entries({ '2^32': 2 ** 32, '1e20': 1e20, infinity: Infinity, '-1': -1, NaN });
  const answers = await probe(
    space,
    'convert',
    values.map(([, value]) => [value]),
  );
  return {
    name: 'Float to u32',
    measured: values.map(([name], index) => `${name} gives ${answers[index]}`).join(', '),
    advice: 'u32() stops short of 4294967295, and WGSL promises nothing for NaN or infinity.',
  };
}

async function division(space: Workspace): Promise<Quirk> {
  const rows = Array.from({ length: 1024 }, (_, index) => [index + 1, index + 1, 256]);
  const missed = (await probe(space, 'divide', rows)).flatMap((answer, index) =>
    answer === 256 ? [] : [index + 1],
  );
  return {
    name: 'Division',
    measured: missed.length
      ? `u32(x / x * 256) misses 256 for ${missed.length} of x = 1 to ${rows.length}, first at ${missed[0]}`
      : `u32(x / x * 256) is 256 for every x = 1 to ${rows.length}`,
    advice: 'Division may be 2.5 ULP off, which moves a value on the edge of a bin into its neighbour.',
  };
}

async function multiplication(space: Workspace): Promise<Quirk[]> {
  // The square is 1 + 2^-11 + 2^-24, whose last term is lost if it is rounded before the addition.
  const [fused, subnormal] = await probe(space, 'multiply_add', [
    [1 + 2 ** -12, 1 + 2 ** -12, -(1 + 2 ** -11)],
    [2 ** -126, 0.5, 0],
  ]);
  return [
    {
      name: 'Multiply and add',
      measured: `a * b + c is ${fused ? 'fused, and rounded once' : 'rounded twice'}`,
      advice: 'GPUs differ in this, so float results do not replay to the bit from one to another.',
    },
    {
      name: 'Subnormal floats',
      measured: `2^-126 * 0.5 is ${subnormal ? 'kept' : 'flushed to zero'}`,
      advice: 'WGSL allows either.',
    },
  ];
}

async function storePastEnd(space: Workspace): Promise<Quirk> {
  const answers = await probe(space, 'store_past_end', [[0], [0], [0], [0]]);
  const hit = answers.indexOf(1);
  return {
    name: 'Store past the end',
    measured: hit < 0 ? 'is dropped' : `lands on element ${hit} of an array of ${answers.length}`,
    advice: 'It may land anywhere in the same buffer, and is never an error.',
  };
}

async function subgroupSize(space: Workspace): Promise<Quirk> {
  const quirk = {
    name: 'Subgroup size',
    advice: 'It runs from 4 to 128 among GPUs, and can change between launches.',
  };
  const { features, adapterInfo } = space.gpu.device;
  if (!features.has('subgroups')) return { ...quirk, measured: 'this adapter has no subgroup operations' };
  const answers = space.buffer('answers', 4 * WORKGROUP);
  const files = ['doctor/subgroup.wgsl'];
  await space.run([
    await space.pass({ label: 'count lanes', files, entry: 'count_lanes', bind: { answers }, workgroups: 1 }),
  ]);
  const counted = [...new Set(await space.readWords(answers))].join(' and ');
  const stated = [...new Set([adapterInfo.subgroupMinSize, adapterInfo.subgroupMaxSize])].join(' to ');
  return { ...quirk, measured: `${counted} lanes counted; the adapter states ${stated}` };
}

export async function measureQuirks(space: Workspace): Promise<Quirk[]> {
  const probes = [conversion, division, subgroupSize, multiplication, storePastEnd];
  const quirks = [];
  for (const measure of probes) quirks.push(await measure(space));
  return quirks.flat();
}
