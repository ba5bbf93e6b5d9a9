import { copyFile, cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './fixture.ts';

async function copyOf(example: string) {
  const folder = test.info().outputPath('case');
  await cp(join('examples', example), folder, { recursive: true });
  return (file: string) => join(folder, file);
}

test('with no case open, the screen says how to open one', async ({ app }) => {
  await app.open('check');
  await expect(app.page.getByRole('heading', { name: 'Check your own kernel' })).toBeVisible();
  await app.expectAccessible();
});

test('a case opens on its finding, and is checked again as its files are saved', async ({ start }) => {
  const file = await copyOf('saturating-cast');
  await writeFile(
    file('case.mjs'),
    `import wrong from './wrong.mjs';
    export default { ...wrong, inputs: (size) => ({ values: new Float32Array(size).fill(1).fill(5e9, 70) }), maxSize: 200 };`,
  );
  const app = await start({ file: file('case.mjs') });
  const { page } = app;
  await expect(page.getByRole('heading', { name: 'Wrong at size 71' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Lesson/ })).toHaveAttribute('href', '#/labs/off-by-compare');
  const selected = page.getByRole('row', { selected: true });
  await expect(selected.getByRole('gridcell')).toHaveText(['4294967040', '4294967295']);
  await page.getByRole('radio', { name: 'Hex' }).click();
  await expect(selected.getByRole('gridcell')).toHaveText(['0xFFFFFF00', '0xFFFFFFFF']);
  await app.expectAccessible();

  const { name, bytes } = await app.download(() => page.getByRole('button', { name: 'Export CSV' }).click());
  expect(name).toBe('converted.csv');
  expect(`${bytes}`.split('\n').slice(-3)).toEqual(['69,1,1,0', '70,4294967040,4294967295,1', '']);

  await page.getByLabel('Buffer').selectOption('values (input)');
  await expect(selected.getByRole('gridcell')).toHaveText(['0x4F9502F9']);

  await writeFile(file('wrong.wgsl'), '\nfn oops() { nope(); }');
  await expect(page.getByRole('alert')).toContainText('wrong.wgsl:2:');
  await app.expectAccessible();

  await copyFile(file('right.wgsl'), file('wrong.wgsl'));
  await expect(page.getByRole('heading', { name: 'Right at every size tried' })).toBeVisible();
});

test('a hint with no lab explains itself in place', async ({ start }) => {
  const app = await start({ file: (await copyOf('prefix-sum'))('wrong.mjs') });
  await app.page.getByText('Lesson: why').press('Enter');
  await expect(app.page.getByText('reach only one workgroup')).toBeVisible();
  await expect(app.page.getByRole('img', { name: '64 right, 1 wrong' })).toBeVisible();
  await app.expectAccessible();
});

test('the table reaches every row of a buffer taller than a page can be', async ({ start }) => {
  const file = await copyOf('capped-launch');
  await writeFile(
    file('case.mjs'),
    `import right from './right.mjs';
    const expected = ({ values }) => ({ doubled: values.map((value, at) => (at % 200_000 === 7 ? -1 : 2 * value)) });
    export default { ...right, expected, minSize: 400_000, maxSize: 400_000 };`,
  );
  const { page } = await start({ file: file('case.mjs') });
  const grid = page.getByRole('grid');
  const selected = grid.getByRole('row', { selected: true });
  await expect(selected.getByRole('rowheader')).toHaveText('≠ 7');

  await page.getByRole('button', { name: 'Next difference' }).click();
  await expect(selected.getByRole('rowheader')).toHaveText('≠ 200,007');
  await expect(selected.getByRole('gridcell').last()).toHaveText('-1');
  await grid.press('End');
  await expect(selected.getByRole('rowheader')).toHaveText('399,999');
  await expect(selected).toBeInViewport({ ratio: 1 });
  await grid.press('n');
  await expect(selected.getByRole('rowheader')).toHaveText('≠ 7');

  await grid.hover();
  await page.mouse.wheel(0, 240);
  await expect(grid.getByRole('rowheader').first()).toHaveText('10');
  await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(grid.getByRole('rowheader').last()).toHaveText('399,999');
});
