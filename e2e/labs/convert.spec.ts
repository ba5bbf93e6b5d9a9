import { expect, test } from '../fixture.ts';
import { openLab } from './lab.ts';

test('the convert lab gives each reported value, and converts typed and dropped ones', async ({ app }) => {
  const { page, buggy, fill, csv } = await openLab(app, 'convert');
  await expect(buggy).toContainText('4294967296 gives 0 ');
  await app.expectAccessible();
  await page.getByRole('radio', { name: 'off-by-compare' }).click();
  await expect(buggy).toContainText('gives 4294967040');
  await page.getByRole('radio', { name: 'never-written' }).click();
  await expect(buggy).toContainText('0xCDCDCDCD');

  await fill('Type any value', 'banana');
  await expect(page.getByRole('alert')).toContainText('"banana" is not a number');
  await fill('Type any value', '-2');
  const firstRow = page.getByRole('region', { name: 'Every conversion' }).getByRole('row').nth(1);
  await expect(firstRow.getByRole('cell')).toHaveText(['0', /3452816845/, '0', /4294967294/]);
  await expect(page.getByRole('img', { name: `The bits of -2: 11${'0'.repeat(30)}` })).toBeVisible();

  await app.drop('energy.csv', 'energy\ninf\nnan\n1e50\n');
  await expect(page.getByText('Read 3 rows')).toBeVisible();
  expect((await csv('Corrected')).slice(-3)).toEqual(['Infinity,4294967295', 'NaN,0', '1e+50,4294967295']);
});
