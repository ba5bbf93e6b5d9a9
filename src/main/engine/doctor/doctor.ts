import { arch, release, type } from 'node:os';
import { version } from '../../../../package.json';
import type { Gpu } from '../../../../kernels/base/device.ts';
import type { Sources } from '../../../../kernels/base/sources.ts';
import { withWorkspace } from '../../../../kernels/base/workspace.ts';
import type { DoctorReport, KernelCheck } from '../../../protocol/doctor.ts';
import { findDifference } from '../checker/checker.ts';
import { EXAMS } from './kernels.ts';
import { measureQuirks } from './quirks.ts';

/** Those that a compute kernel can run into. */
const COMPUTE_LIMITS =
  /^max(Compute|BufferSize|BindGroups$|(Storage|Uniform)Buffer(BindingSize|sPerShaderStage))/;

/** Runs one kernel against its reference. One that the GPU refuses is a result too, and must not hide the others. */
export function examine(gpu: Gpu, name: string, replacements: Sources = {}): Promise<KernelCheck> {
  const { input, run } = EXAMS[name];
  return withWorkspace<KernelCheck>(gpu, replacements, async (space) => {
    for (const [buffer, [actual, expected]] of Object.entries(await run(space))) {
      const finding = await findDifference(gpu, { stage: name, buffer, actual, expected });
      if (!finding) continue;
      const problem = `word ${finding.index} of ${buffer} is ${finding.actual}, not ${finding.expected} (${finding.wrong} wrong)`;
      return { name, input, ok: false, finding, problem };
    }
    return { name, input, ok: true };
  }).catch(({ message }: Error) => ({ name, input, ok: false, problem: message }));
}

function textOf({
  system,
  adapter,
  features,
  limits,
  kernels,
  quirks,
}: Omit<DoctorReport, 'report'>): string {
  const section = (title: string, rows: string[][]) => {
    const width = Math.max(...rows.map(([name]) => name.length)) + 2;
    return [title, ...rows.map(([name, text]) => `  ${name.padEnd(width)}${text}`)].join('\n');
  };
  return [
    `Misfire ${system.misfire}, Node ${system.node}, ${system.platform}`,
    section('Adapter', [
      ['Name', `${adapter.name}${adapter.software ? ' (software)' : ''}`],
      ['Vendor', `${adapter.vendor} ${adapter.architecture}`],
      ['Driver', adapter.driver],
      ['Features', features.join(', ')],
    ]),
    section(
      'Limits',
      Object.entries(limits).map(([name, value]) => [name, `${value}`]),
    ),
    section(
      'Quirks',
      quirks.map(({ name, measured }) => [name, measured]),
    ),
    section(
      'Kernels against their references',
      kernels.map(({ name, input, ok, problem }) => [
        name,
        ok ? `right  ${input}` : `WRONG  ${input}: ${problem}`,
      ]),
    ),
  ].join('\n\n');
}

export async function doctor(gpu: Gpu, onProgress?: (done: number) => void): Promise<DoctorReport> {
  // The device has only the limits and features that Misfire asked for.
  const offered = (await gpu.instance.requestAdapter({ powerPreference: 'high-performance' })) ?? gpu.device;
  const limits: Record<string, number> = {};
  for (const name in offered.limits)
    if (COMPUTE_LIMITS.test(name)) limits[name] = offered.limits[name as keyof GPUSupportedLimits] as number;

  const names = Object.keys(EXAMS);
  const kernels: KernelCheck[] = [];
  for (const name of names) {
    onProgress?.(kernels.length / names.length);
    kernels.push(await examine(gpu, name));
  }
  const { vendor, architecture, description: driver } = gpu.device.adapterInfo;
  const facts = {
    ok: kernels.every(({ ok }) => ok),
    // A custom kernel's release can end in its builder's name.
    system: {
      misfire: version,
      node: process.versions.node,
      platform: `${type()} ${/^[\d.]*/.exec(release())![0]} ${arch()}`,
    },
    adapter: { name: gpu.name, software: gpu.software, vendor, architecture, driver },
    features: [...offered.features].sort(),
    limits,
    kernels,
    quirks: await withWorkspace(gpu, {}, measureQuirks),
  };
  return { ...facts, report: textOf(facts) };
}
