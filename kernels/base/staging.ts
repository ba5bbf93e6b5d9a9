import type { Gpu } from './device.ts';

// Each mappable buffer is an allocation in the driver, which costs more than a small frame does. So a few are kept.
const SMALLEST_KEPT = 2 ** 14;
const LARGEST_KEPT = 2 ** 22;
const MOST_KEPT = 16;

const spares = new WeakMap<GPUDevice, GPUBuffer[]>();

/** A buffer to read at least `bytes` back through. */
export function takeStaging({ device }: Gpu, bytes: number): GPUBuffer {
  const size = bytes > LARGEST_KEPT ? bytes : Math.max(SMALLEST_KEPT, 2 ** Math.ceil(Math.log2(bytes)));
  const spare = spares.get(device) ?? [];
  const index = spare.findIndex((buffer) => buffer.size === size);
  if (index >= 0) return spare.splice(index, 1)[0];
  return device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
}

export function returnStaging({ device }: Gpu, buffer: GPUBuffer): void {
  if (buffer.size > LARGEST_KEPT || buffer.mapState !== 'mapped') return buffer.destroy();
  buffer.unmap();
  const spare = [...(spares.get(device) ?? []), buffer];
  if (spare.length > MOST_KEPT) spare.shift()!.destroy();
  spares.set(device, spare);
}
