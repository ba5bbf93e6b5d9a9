import { homedir, hostname, userInfo } from 'node:os';
import { expect, test } from 'vitest';
import { gpu } from '../../../../kernels/base/testing.ts';
import { FAULTS } from '../../../../kernels/faults.ts';
import { doctor, examine } from './doctor.ts';

test('every corrected kernel is right, and the report names no path or person', async () => {
  const { ok, kernels, quirks, limits, report } = await doctor(gpu);
  expect(kernels.filter((kernel) => !kernel.ok)).toEqual([]);
  expect([ok, kernels.length]).toEqual([true, 7]);
  expect(limits.maxComputeWorkgroupsPerDimension).toBeGreaterThanOrEqual(65_535);
  expect(quirks[0].measured).toContain('2^32 gives 4294967040');
  for (const secret of [homedir(), process.cwd(), hostname(), userInfo().username])
    expect(report.split(/[\s,]+/)).not.toContain(secret);
});

test.each(FAULTS)("$stage's exam would catch $id", async ({ stage, replacements }) => {
  expect(await examine(gpu, stage, replacements)).toMatchObject({ ok: false, finding: { stage } });
});

test('a kernel that the GPU refuses is reported, not thrown', async () => {
  expect(await examine(gpu, 'spawn', { 'spawn/draw.wgsl': 'nonsense' })).toMatchObject({
    ok: false,
    problem: expect.stringContaining('spawn/draw.wgsl:1:'),
  });
});
