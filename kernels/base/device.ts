import { GpuError } from './errors.ts';
import { mayHaveGpu, selectSoftwareAdapter } from './software-adapter.ts';

export interface Gpu {
  /** Dawn aborts at random once this is collected, and keeps the process alive while it is held. */
  instance: GPU;
  device: GPUDevice;
  name: string;
  software: boolean;
}

const WANTED_FEATURES: GPUFeatureName[] = ['subgroups', 'timestamp-query', 'shader-f16'];
const WANTED_LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxComputeWorkgroupStorageSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
  'maxComputeWorkgroupSizeY',
] as const;

const DRIVER_ZEROES = 'use_vulkan_zero_initialize_workgroup_memory_extension';

/** Dawn gives a model as `nvidia-h200`. */
function nameOf(model: string): string {
  if (model.startsWith('swiftshader')) return 'SwiftShader';
  const spell = (word: string) =>
    /\d|^(nvidia|amd|[rg]tx?|rx)$/.test(word) ? word.toUpperCase() : word[0].toUpperCase() + word.slice(1);
  return model.split('-').filter(Boolean).map(spell).join(' ');
}

async function requestGpu(forSoftware: boolean): Promise<Gpu | undefined> {
  const { create, globals } = await import('webgpu');
  Object.assign(globalThis, globals);
  // SwiftShader zeroes workgroup memory again for each subgroup of a kernel with no barrier, so Dawn does it instead.
  const disabled = ['timestamp_quantization', ...(forSoftware ? [DRIVER_ZEROES] : [])];
  const instance = create([`disable-dawn-features=${disabled}`]);
  const adapter = await instance.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return undefined;
  const device = await adapter.requestDevice({
    requiredFeatures: WANTED_FEATURES.filter((feature) => adapter.features.has(feature)),
    requiredLimits: Object.fromEntries(WANTED_LIMITS.map((limit) => [limit, adapter.limits[limit]])),
  });
  const { device: model, isFallbackAdapter: software } = adapter.info;
  return { instance, device, software, name: nameOf(model) };
}

/** Opens the best GPU, or SwiftShader when there is none or `MISFIRE_ADAPTER=software`. */
export async function openGpu(): Promise<Gpu> {
  const tryHardware = process.env.MISFIRE_ADAPTER !== 'software' && mayHaveGpu();
  const gpu =
    (tryHardware && (await requestGpu(false))) || (selectSoftwareAdapter() && (await requestGpu(true)));
  if (gpu) return gpu;
  throw new GpuError(
    'No usable GPU, and no software adapter. Install a Vulkan driver, or Chromium, which brings one (on Debian: sudo apt install chromium libvulkan1).',
  );
}
