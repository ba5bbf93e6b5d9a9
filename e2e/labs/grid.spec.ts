import { expect, test } from '../fixture.ts';
import { openLab } from './lab.ts';

test('the grid lab shows both faults, and counts the neighbours of dropped points', async ({ app }) => {
  const { page, buggy, corrected, fill, csv } = await openLab(app, 'grid');
  await expect(buggy).toContainText('Not among the inputs');
  await expect(page.getByRole('link', { name: 'Edit the kernel' })).toHaveAttribute('href', /sort-count/);
  await app.expectAccessible();
  await page.getByRole('radio', { name: 'Fixed set' }).click();
  await expect(buggy).toContainText('Not triggered');

  await page.getByRole('radio', { name: 'short-key' }).click();
  await expect(buggy.getByText('0 neighbours', { exact: true })).toBeVisible();
  const heading = await corrected.getByRole('heading', { name: /^Point/ }).textContent();
  await corrected.getByRole('img', { name: /^The neighbours/ }).hover({ position: { x: 40, y: 30 } });
  await expect(corrected.getByRole('heading', { name: /^Point/ })).not.toHaveText(heading!);

  await app.drop('survey.csv', 'X;Y\r\n0;0\r\n3;4\r\n-0,5;0\r\n1e9;0\r\n');
  await fill('Radius', '5');
  await expect(page.getByText('The radius is 5,')).toBeVisible();
  expect((await csv('Corrected')).map((row) => row.split(',')[4])).toEqual([
    'neighbours',
    '2',
    '1',
    '1',
    '0',
  ]);
});
