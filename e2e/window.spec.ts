import { battleOf, test } from './battle-page.ts';
import { expect } from './fixture.ts';

test('the menus and the shortcut sheet work by keyboard', async ({ app }) => {
  const { page } = app;
  await battleOf(page).seek(1);
  await page.getByRole('button', { name: 'Help' }).press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Keyboard shortcuts' })).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('the tour leads from watching to a switch to Compare, and is shown once', async ({ start }) => {
  const app = await start({ tour: true });
  const { page } = app;
  const tour = page.getByRole('region', { name: 'Tour' });
  await tour.getByRole('button', { name: 'Next' }).click();
  await tour.getByRole('button', { name: 'Flip the first' }).click();
  await expect(page.getByRole('switch', { name: 'stale-rng' })).toBeChecked();
  await expect(tour).toContainText('Find the first difference');
  await app.expectAccessible();
  await tour.getByRole('button', { name: 'Open Compare' }).click();
  await expect(page).toHaveURL(/#\/compare/);

  await app.open('battle');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Fleets' })).toBeVisible();
  await expect(tour).toBeHidden();
  await battleOf(page).choose('Help', 'Take the tour');
  await tour.getByRole('button', { name: 'Skip the tour' }).click();
  await expect(tour).toBeHidden();
});
