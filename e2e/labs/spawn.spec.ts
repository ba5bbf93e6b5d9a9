import { expect, test } from '../fixture.ts';
import { openLab } from './lab.ts';

test('the spawn lab shows three lines, teaches why, and exports both kinds', async ({ app }) => {
  const { page, buggy, corrected, fill, csv, png } = await openLab(app, 'stale-rng');
  await expect(buggy).toContainText('1.000, 1.000, 1.000');
  await expect(corrected).toContainText('every team is uniform');
  await expect(page.getByRole('complementary', { name: 'Lesson' })).toContainText('A model');
  await expect(page.getByRole('region', { name: 'The WGSL that ran' })).toContainText('wang_hash(stale)');
  await app.expectAccessible();

  // Gold ships cover far more of the corrected half than their one line does of the buggy half.
  const { width, data } = await png();
  const gold = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] > 240 && data[at + 1] > 180 && data[at + 2] < 70) gold[+((at / 4) % width > width / 2)]++;
  }
  expect(gold[0]).toBeGreaterThan(100);
  expect(gold[1]).toBeGreaterThan(2 * gold[0]);

  await fill('Ships', '300');
  await expect(buggy).toContainText('300 wrong');
  const rows = await csv('Buggy');
  expect([rows[0], rows.length]).toEqual(['id,team,x,y,heading', 301]);
});
