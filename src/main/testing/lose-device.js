// Loaded into an engine with --import. Its GPU device is lost for real once the file `lose-device` appears in its home.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

if (isMainThread && process.argv[1].endsWith('engine.js')) {
  const { prototype } = (await import('webgpu')).globals.GPUAdapter;
  const { requestDevice } = prototype;
  const trigger = join(process.env.MISFIRE_HOME, 'lose-device');
  prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    setInterval(() => {
      if (!existsSync(trigger)) return;
      rmSync(trigger);
      device.destroy();
    }, 10);
    return device;
  };
}
