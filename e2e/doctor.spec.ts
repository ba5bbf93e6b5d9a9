import { expect, test } from './fixture.ts';

test('the doctor tests this GPU and copies its report', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Help' }).click();
  await page.getByRole('menuitem', { name: 'GPU doctor' }).click();
  await expect(page.getByRole('region', { name: 'Kernels' }).getByText('Right', { exact: true })).toHaveCount(
    7,
  );
  await expect(page.getByText('2^32 gives 4294967040')).toBeVisible();
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Copy report' }).click();
  await expect(page.getByText('The report is copied')).toBeVisible();
  // Pasting needs no permission, unlike reading the clipboard.
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('textarea')).toHaveValue(/^Misfire \d[^]*repair +right/);
});
