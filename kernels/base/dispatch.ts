/** WebGPU's default limit for one dimension of a dispatch. */
export const MAX_WORKGROUPS = 65_535;

/** The largest workgroup that every adapter supports. */
export const WORKGROUP = 256;

/** One dispatch, bound and ready to encode any number of times. */
export interface Pass {
  label: string;
  /** The WGSL files that it was compiled from. */
  files: readonly string[];
  encode(encoder: GPUComputePassEncoder): void;
}

export const workgroupsFor = (items: number, itemsPerWorkgroup = WORKGROUP) =>
  Math.ceil(items / itemsPerWorkgroup);

/** Folds a launch into rows; `workgroup_index` in dispatch.wgsl unfolds it. Dawn warns about empty launches. */
export function fold(workgroups: number): [x: number, y: number] {
  const rows = Math.max(1, Math.ceil(workgroups / MAX_WORKGROUPS));
  return [Math.max(1, Math.ceil(workgroups / rows)), rows];
}

export function encodePasses(
  commands: GPUCommandEncoder,
  passes: readonly Pass[],
  timestampWrites?: GPUComputePassTimestampWrites,
): void {
  const encoder = commands.beginComputePass({ timestampWrites });
  for (const pass of passes) pass.encode(encoder);
  encoder.end();
}
