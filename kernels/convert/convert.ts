import { MAX_WORKGROUPS, type Pass } from '../base/dispatch.ts';
import { createFill } from '../base/fill.ts';
import type { Workspace } from '../base/workspace.ts';

/** What Microsoft's debug heap leaves in fresh memory. No f32 converts to it. */
export const NEVER_WRITTEN = 0xcdcdcdcd;

/** A single four-byte load a thread leaves too few bytes in flight to fill the memory bus. */
const VALUES_PER_THREAD = 8;

export interface ConvertInput {
  /** Records of `stride` words, each with an f32 at word `offset`. */
  values: GPUBuffer;
  stride: number;
  offset: number;
  /** Its first word is the number of records to convert. */
  count: GPUBuffer;
  capacity: number;
}

/** Saturates floats into u32. Words of `output` past the count keep what they held, at first NEVER_WRITTEN. */
export async function createConvert(
  space: Workspace,
  { values, stride, offset, count, capacity }: ConvertInput,
): Promise<{ passes: Pass[]; output: GPUBuffer }> {
  const output = space.buffer('converted', 4 * capacity);
  const launch = space.buffer('convert launch', 12);
  const constants = { VALUES_PER_THREAD };
  const [fill, plan] = await Promise.all([
    createFill(space, output, NEVER_WRITTEN),
    space.pass({
      label: 'plan launch',
      files: ['convert/plan.wgsl', 'convert/launch.wgsl'],
      entry: 'plan',
      constants,
      bind: { capacity, launch },
      workgroups: 1,
    }),
  ]);
  await space.run([fill, plan]);
  // A direct launch is cheaper in every frame. One that is too large to be direct is left to WebGPU, which skips it.
  const [columns, rows, layers] = await space.readWords(launch, 3);
  const direct = rows * layers === 1 && columns <= MAX_WORKGROUPS;
  const convert = await space.pass({
    label: 'convert',
    files: ['convert/convert.wgsl', 'convert/to-u32.wgsl', 'convert/too-large.wgsl'],
    entry: 'convert',
    constants,
    bind: { records: { stride, offset, capacity }, count, values, output },
    workgroups: direct ? columns : launch,
  });
  return { passes: [{ ...convert, files: [...convert.files, ...plan.files] }], output };
}
