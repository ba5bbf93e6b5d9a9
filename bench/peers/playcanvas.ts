import {
  BUFFERUSAGE_COPY_DST,
  ComputeRadixSort,
  RADIX_SORT_ONESWEEP,
  RADIX_SORT_PORTABLE,
  StorageBuffer,
  WebgpuGraphicsDevice,
} from 'playcanvas';
import type { Gpu } from '../../kernels/base/device.ts';
import { readBytes } from '../../kernels/base/readback.ts';
import { timeCommands } from '../harness/timing.ts';

/** PlayCanvas on Misfire's own device, behind a canvas that is never drawn to. */
function graphicsOn({ instance, device }: Gpu): WebgpuGraphicsDevice {
  Object.defineProperty(globalThis, 'navigator', { value: { gpu: instance }, configurable: true });
  const canvas = { id: 'bench', width: 1, height: 1, getContext: () => null };
  const graphics = new WebgpuGraphicsDevice(canvas, {});
  graphics['initFromGpuDevice']({ info: device.adapterInfo }, device);
  return graphics;
}

/** Both of PlayCanvas's sorts. OneSweep spins on other workgroups, so PlayCanvas itself allows it only on NVIDIA. */
export async function* timePlayCanvasSort(gpu: Gpu, keys: Uint32Array, values: Uint32Array, runs: number) {
  const graphics = graphicsOn(gpu);
  const kinds = new Map([['PlayCanvas portable', RADIX_SORT_PORTABLE]]);
  if (gpu.device.adapterInfo.vendor === 'nvidia') kinds.set('PlayCanvas OneSweep', RADIX_SORT_ONESWEEP);
  const inputs = [keys, values].map((words) => {
    const buffer = new StorageBuffer(graphics, words.byteLength, BUFFERUSAGE_COPY_DST);
    buffer.write(0, words, 0, words.length);
    return buffer;
  });
  const read = async (buffer: StorageBuffer | null) =>
    new Uint32Array(await readBytes(gpu, buffer!.impl.buffer));

  for (const [by, kind] of kinds) {
    const sorter = new ComputeRadixSort(graphics, { kind });
    const micros = await timeCommands(gpu, runs, (commands) => {
      // It records between our timestamps, and then submits only its uniforms, ahead of our commands.
      graphics['commandEncoder'] = commands;
      for (let run = 0; run < runs; run++) sorter.sort(inputs[0], keys.length, 32, inputs[1]);
      graphics['commandEncoder'] = gpu.device.createCommandEncoder();
      graphics.submit();
    });
    yield { by, micros, keys: await read(sorter.sortedKeys), values: await read(sorter.sortedIndices) };
    sorter.destroy();
  }
  for (const buffer of inputs) buffer.destroy();
  graphics.destroy();
}
