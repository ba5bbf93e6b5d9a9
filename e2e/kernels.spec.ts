import { expect, test, type App } from './fixture.ts';

async function openEditor(app: App, file: string) {
  const { page } = app;
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.keyboard.press('Home');
  await app.open(`kernels/${file}`);
  const source = page.getByRole('textbox', { name: `${file} source` });
  return {
    source,
    check: page.getByRole('region', { name: 'Check' }),
    button: (name: string) => page.getByRole('button', { name }),
    async save(text: string) {
      await source.click();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
      await page.keyboard.press('ControlOrMeta+S');
    },
  };
}

test('a student starts from the buggy kernel and fixes it', async ({ app }) => {
  const { page } = app;
  const { source, check, button, save } = await openEditor(app, 'convert/too-large.wgsl');
  await button('Start from buggy').click();
  await expect(check).toContainText(/wrong results.*The battle now runs it.*4294967040/s);
  await app.expectAccessible();

  await save('fn too_large(value: f32) -> bool { return value >= limit; }');
  await expect(check).toContainText('The last good kernel is still running');
  await expect(source.locator('.cm-lintRange-error')).toHaveText('limit');
  await expect(page.getByRole('list', { name: 'Compile errors' })).toContainText('Line 1:52');
  await app.expectAccessible();

  await save('fn too_large(value: f32) -> bool { return value >= 0x1p32f; }');
  await expect(check).toContainText(/It passes.*The battle now runs it/s, { timeout: 90_000 });

  await button('Revert').click();
  await expect(
    page.getByRole('region', { name: 'Editor' }).getByText('Corrected', { exact: true }),
  ).toBeVisible();
  await expect(source).not.toContainText('0x1p32f');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(source).toContainText('0x1p32f');
});

test('a failed check opens in Compare at its first difference', async ({ app }) => {
  const { button } = await openEditor(app, 'histogram/bin.wgsl');
  await button('Start from buggy').click();
  await button('Open in Compare').click();
  await expect(
    app.page.getByRole('grid', { name: 'table' }).getByRole('row', { selected: true }),
  ).toContainText('≠');
  await expect(app.page.getByRole('group', { name: 'Finding' })).toContainText('the count of hull bin 0');
});

test('an endless loop restarts the engine, and the edit is still there', async ({ app }) => {
  const { page } = app;
  const { source, check, button, save } = await openEditor(app, 'grid/sort-key.wgsl');
  await save(
    'fn sort_key(cell: u32, cells: u32) -> u32 { var key = cell; while (key != cells + 1) { key = (key * 5 + 1) % cells; } return key; }',
  );
  await expect(check).toContainText('It stopped the engine', { timeout: 90_000 });
  await expect(page.getByText(/grid\/sort-key.wgsl (never finished|lost the GPU device)/)).toBeVisible();

  await page.reload();
  await expect(source).toContainText('while (key != cells + 1)');
  await expect(page.getByRole('region', { name: 'Editor' })).toContainText(/Corrected\s*Unsaved/);
  await button('Play').click();
  await expect(page.getByText(/^Frame \d\d/)).toBeVisible();
});
