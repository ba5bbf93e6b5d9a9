import { randomBytes } from 'node:crypto';
import { expect, test } from './fixture.ts';

test('the repair lab shows the skipped block, its working, and the picture', async ({ app }) => {
  const { page } = app;
  await app.open('labs/repair');
  const buggy = page.getByRole('region', { name: 'Buggy result' });
  const corrected = page.getByRole('region', { name: 'Corrected result' });
  await expect(buggy).toContainText('blocks[8192], byte 50, is 52, not 51');
  await expect(corrected).toContainText('Equals the reference');

  const inside = page.getByRole('region', { name: 'Inside block 8192' });
  await expect(inside.getByRole('list', { name: 'Corrections' })).toHaveText('byte 50: 52 ^ 7 = 51');
  await expect(inside).toContainText('no thread was launched');

  const wrongBlocks = async (title: string) =>
    parseInt(
      (await page.locator('figcaption', { hasText: title }).locator('span').innerText()).replace(',', ''),
    );
  expect(await wrongBlocks('As received')).toBeGreaterThan(10_000);
  expect(await wrongBlocks('Buggy repair')).toBeGreaterThan(2500);
  expect(await wrongBlocks('Corrected repair')).toBeLessThan(400);
  await app.expectAccessible();

  await inside.getByRole('button', { name: 'Byte 0:' }).click();
  for (let byte = 1; byte < 7; byte++) {
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  }
  await expect(inside.getByRole('list', { name: 'Corrections' }).getByRole('listitem')).toHaveCount(8);
  await inside.getByRole('button', { name: 'Byte 254:' }).click();
  await expect(inside).toContainText('Beyond repair: 9 bytes');
  await expect(corrected).toContainText('1 beyond repair');
  await inside.getByRole('button', { name: 'Reset' }).click();

  await page.getByRole('spinbutton', { name: 'Blocks', exact: true }).fill('8192');
  await page.keyboard.press('Enter');
  await expect(buggy).toContainText('Not triggered by this input');
  await buggy.getByRole('img').click({ position: { x: 1, y: 1 } });
  await expect(page.getByRole('region', { name: 'Inside block 0' })).toBeVisible();
});

test('a dropped file is encoded, and comes back whole after damage', async ({ app }) => {
  const { page } = app;
  await app.open('labs/repair');
  const panel = page.getByRole('region', { name: 'Your own file' });
  const save = () => app.download(() => panel.getByRole('button', { name: /^Save/ }).click());
  await panel.waitFor();

  const original = randomBytes(5000);
  await app.drop('photo.png', original);
  const encoded = await save();
  expect(encoded.name).toBe('photo.png.rs');

  for (let byte = 300; byte < 312; byte++) encoded.bytes[byte] ^= 0xff;
  await app.drop(encoded.name, encoded.bytes);
  await expect(panel).toContainText('1 block beyond repair, passed through unchanged: block 1.');
  await app.expectAccessible();

  const erasures = panel.getByLabel('Erasures');
  await erasures.fill('999999');
  await erasures.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('past the end');
  await erasures.fill('300-311');
  await erasures.press('Enter');
  await expect(panel).toContainText('repaired 12 bytes in 1 block');
  expect(await save()).toEqual({ name: 'repaired-photo.png', bytes: original });
});
