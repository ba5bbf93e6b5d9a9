import { expect, test } from './fixture.ts';

test('the menus and the shortcut sheet work by keyboard', async ({ app }) => {
  const { page } = app;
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
