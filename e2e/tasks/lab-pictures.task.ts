import { join } from 'node:path';
import { ROOT } from '../../scripts/steps.js';
import { test } from '../fixture.ts';
import { openLab } from '../labs/lab.ts';

const FAULTS = [
  'stale-rng',
  'stale-tail',
  'short-key',
  'top-bin',
  'wrapping-cast',
  'off-by-compare',
  'never-written',
  'launch-cap',
];

for (const fault of FAULTS) {
  test(`the picture of ${fault}`, async ({ app }) => {
    await app.page.setViewportSize({ width: 1320, height: 1100 });
    const { page, buggy } = await openLab(app, fault);
    await page.waitForTimeout(1000);
    await buggy.locator('..').screenshot({ path: join(ROOT, `docs/images/${fault}.png`) });
  });
}
