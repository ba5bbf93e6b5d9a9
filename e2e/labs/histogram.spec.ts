import { expect, test } from '../fixture.ts';
import { openLab } from './lab.ts';

test('the histogram lab shows where the 257th key lands, pass by pass', async ({ app }) => {
  const { page, buggy, csv } = await openLab(app, 'histogram/top-bin');
  await expect(buggy).toContainText('Bin 0 holds 256 and bin 255 holds 3');
  await expect(buggy).toContainText('257 keys for 256 slots');
  expect((await csv('Buggy'))[1]).toBe('0,0,3.99609375,256');
  await app.expectAccessible();

  const current = page.locator('[aria-current=step]');
  await expect(current).toContainText('tally');
  await expect(page.getByRole('region', { name: 'The values of tallies' })).toContainText('256');
  await page.getByRole('button', { name: 'Next pass' }).click();
  await expect(current).toContainText('store counts');
  await page.getByRole('button', { name: 'Play the passes' }).click();
  await expect(current).toContainText('store keys');
});

test("it counts a user's column, and names the line that it cannot read", async ({ app }) => {
  const { page, corrected, fill, csv } = await openLab(app, 'histogram');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Use your own CSV' }).click();
  const buffer = Buffer.from('Times\n\nid\t<b>ms</b>\n1\t10\n2\t\n3\t20\n4\t30\n');
  await (await chooser).setFiles({ name: 'times.tsv', mimeType: 'text/plain', buffer });
  await page.getByLabel('Column').selectOption({ label: '<b>ms</b>' });
  await expect(page.getByText('Read 4 rows of column "<b>ms</b>" (1 empty cell)')).toBeVisible();
  await fill('Bins', '2');
  await expect(corrected).toContainText('bin 1 holds 2');
  expect(await csv('Corrected')).toEqual(['bin,low,high,count', '0,10,20,1', '1,20,30,2']);

  await app.drop('prices.csv', 'price\n999\n1,234\n');
  await expect(page.getByRole('alert')).toContainText('Line 3');
  await expect(corrected).toBeHidden();
  await page.getByLabel('Decimal mark').selectOption({ label: 'Point: 1.5' });
  await expect(corrected).toContainText('from 999 to 1234');
  await page.getByRole('button', { name: 'Close prices.csv' }).click();
  await expect(corrected).toContainText('from 0 to 1023');
});
