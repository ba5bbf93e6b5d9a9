import { expect, test } from './fixture.ts';

test('a fault is traced to its frame, stage, buffer and element', async ({ app }) => {
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const frame = page.getByRole('spinbutton', { name: 'Frame', exact: true });
  await button('Pause').click();
  await app.open('compare');
  await button(/off-by-compare/).waitFor();
  await app.expectAccessible();
  await button(/off-by-compare/).click();
  await expect(page.getByText(/\d+\s+ships differ/)).toBeVisible();

  await button('Find first difference').click();
  const finding = page.getByRole('group', { name: 'Finding' });
  await expect(finding).toContainText(/convert stage.*Expected\s*4294967295.*Actual\s*4294967040/s);
  const [, at, index] = /frame (\d+).*damage\[(\d+)\]/s.exec(await finding.innerText())!;
  await expect(frame).toHaveValue(at);
  await expect(button('grid sorted_shots: 0 wrong')).toBeVisible();
  const row = page.getByRole('row', { selected: true });
  await expect(row.getByRole('gridcell')).toHaveText(['4294967040', '4294967295']);
  await page.getByRole('radio', { name: 'Hex' }).click();
  await expect(row.getByRole('gridcell')).toHaveText(['0xFFFFFF00', '0xFFFFFFFF']);
  await app.expectAccessible();

  const { name, bytes } = await app.download(() => button('Export CSV').click());
  expect(name).toBe(`misfire-damage-frame-${at}.csv`);
  expect(String(bytes).split('\n')[Number(index) + 1]).toBe(`${index},4294967040,4294967295,1`);

  await page.getByRole('radio', { name: 'Overlaid' }).click();
  await expect(page.getByText('in grey')).toBeVisible();
  await button('Forward 10 frames').click();
  await button(/^battle roster: [1-9]/).click();
  await expect(page.getByRole('grid', { name: 'roster' }).getByRole('row', { selected: true })).toContainText(
    '≠',
  );
  const ship = await row.getAttribute('data-row');
  await row.getByRole('button', { name: 'Show on the map' }).click();
  await expect(page.getByText(`Ship ${ship}:`)).toHaveCount(2);
  await app.expectAccessible();

  await page.getByRole('switch', { name: 'Buggy: off-by-compare' }).click();
  await expect(page.getByText('No ship differs')).toBeVisible();
  await expect(page.getByText(`No difference in frames 0 to ${Number(at) + 10}.`)).toBeVisible();
});

test('a dormant fault says why, and its search can be cancelled', async ({ app }) => {
  const { page } = app;
  await app.drop(
    'dormant.json',
    JSON.stringify({ version: 1, scenario: {}, faults: ['launch-cap'], frame: 3 }),
  );
  await page.getByRole('link', { name: 'Compare with the corrected run' }).click();
  const panel = page.getByRole('region', { name: 'First difference' });
  await expect(panel).toContainText('293 of 8,192 blocks');
  await panel.getByRole('button', { name: 'Find first difference' }).click();
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await expect(panel).toContainText('No difference in frames 0 to');
  await expect(page.getByRole('spinbutton', { name: 'Frame', exact: true })).toHaveValue('3');
});
