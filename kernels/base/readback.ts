import type { Gpu } from './device.ts';
import { GpuError } from './errors.ts';
import { napUntil } from './nap.ts';
import { returnStaging, takeStaging } from './staging.ts';

/** Runs synchronous device calls, and rejects if WebGPU refused any of them: it would otherwise stay silent. */
export async function guarded<T>({ device }: Gpu, work: () => T): Promise<T> {
  device.pushErrorScope('out-of-memory');
  device.pushErrorScope('validation');
  let scopes: Promise<GPUError | null>[];
  let result: T;
  try {
    result = work();
  } finally {
    scopes = [device.popErrorScope(), device.popErrorScope()];
  }
  const error = (await Promise.all(scopes)).findLast(Boolean);
  if (error) throw new GpuError(error.message);
  return result;
}

/** Submits at once, so calls reach the GPU in the order they were made. Does not wait for the work. */
export function submit(gpu: Gpu, record: (commands: GPUCommandEncoder) => void): Promise<void> {
  return guarded(gpu, () => {
    const commands = gpu.device.createCommandEncoder();
    record(commands);
    gpu.device.queue.submit([commands.finish()]);
  });
}

/** Reads a buffer as it stands after everything submitted so far. Offset and size are multiples of four. */
export async function readBytes(
  gpu: Gpu,
  buffer: GPUBuffer,
  offset = 0,
  size = buffer.size - offset,
): Promise<ArrayBuffer> {
  const staging = takeStaging(gpu, size);
  try {
    await submit(gpu, (commands) => commands.copyBufferToBuffer(buffer, offset, staging, 0, size));
    const mapping = staging.mapAsync(GPUMapMode.READ, 0, size);
    await (gpu.software ? napUntil(mapping) : mapping).catch((error: Error) => {
      throw new GpuError(`The GPU did not finish its work: ${error.message}`);
    });
    return staging.getMappedRange(0, size).slice(0);
  } finally {
    returnStaging(gpu, staging);
  }
}
