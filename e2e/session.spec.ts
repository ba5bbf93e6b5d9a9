import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { killEngineOf } from '../src/main/testing/processes.ts';
import { battleOf, test } from './battle-page.ts';
import { expect, type App } from './fixture.ts';
import { ROOT } from '../scripts/steps.js';

const save = (app: App) => app.download(() => battleOf(app.page).choose('File', 'Save session'));
const saved = async (app: App) => JSON.parse((await save(app)).bytes.toString());

/** Leaves a battle unlike the default in its frame, faults and camera, and gives its hash. */
async function wander({ page }: App) {
  const battle = battleOf(page);
  const corrected = await battle.seek(9);
  await battle.fault('stale-rng').click();
  await expect(battle.hash).not.toHaveText(corrected);
  for (const key of ['+', '+', 'd']) await page.keyboard.press(key);
  return battle.hash.innerText();
}

test('a session file and a screenshot each reopen their frame, faults and camera', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  const hash = await wander(app);
  const session = await save(app);
  const screenshot = await app.download(() => battle.choose('Export', 'PNG of the view'));

  for (const { name, bytes } of [session, screenshot]) {
    await battle.fault('stale-rng').click();
    await page.keyboard.press('f');
    await battle.seek(2);
    await app.drop(name, bytes);
    await expect(page.getByText(`Opened ${name}`)).toBeVisible();
    await expect(battle.hash).toHaveText(hash);
    expect(await saved(app)).toEqual(JSON.parse(session.bytes.toString()));
  }

  for (const [name, content, message] of [
    ['holiday.png', PNG.sync.write(new PNG({ width: 2, height: 2 })), 'holiday.png holds no battle'],
    ['cut.png', screenshot.bytes.subarray(0, 999), 'cut.png is damaged'],
    ['<b>cut.json', session.bytes.subarray(0, 40), '<b>cut.json'],
    ['notes.doc', 'text', 'notes.doc cannot be opened here'],
  ] as const) {
    await app.drop(name, content);
    await expect(page.getByText(message)).toBeVisible();
  }
  await expect(battle.hash).toHaveText(hash);
});

test('a screenshot leaves out edited kernels, and says so when dropped', async ({ app }) => {
  const battle = battleOf(app.page);
  const edits = {
    'convert/too-large.wgsl': `// private\n${await readFile(join(ROOT, 'kernels/convert/too-large.wgsl'))}`,
  };
  await app.drop('edited.json', JSON.stringify({ version: 1, scenario: { ships: 100 }, edits }));
  await expect(app.page.getByText('Edited', { exact: true })).toBeVisible();
  const { name, bytes } = await app.download(() => battle.choose('Export', 'PNG of the view'));
  expect(bytes.includes('private') || bytes.includes('.wgsl')).toBe(false);
  await app.drop(name, bytes);
  await expect(app.page.getByRole('region', { name: 'Notifications' })).toContainText(/edited kernel/);
});

test('the battle, camera, theme, panel sizes and recent files come back after a quit', async ({
  app: first,
  start,
}) => {
  const hash = await wander(first);
  await battleOf(first.page).button('Use the light theme').click();
  await first.page.getByRole('separator', { name: 'Resize the side panel' }).press('ArrowLeft');
  const session = await saved(first);
  // The camera is kept once it has come to rest.
  await first.page.waitForTimeout(1000);
  await first.close();

  const second = await start();
  const { page } = second;
  await expect(battleOf(page).hash).toHaveText(hash);
  expect(await saved(second)).toEqual(session);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(page.getByRole('separator', { name: 'Resize the side panel' })).toHaveAttribute(
    'aria-valuenow',
    '346',
  );
  await battleOf(page).choose('File', 'small.json');
  await battleOf(page).expectFrame(0);
});

test('when the engine is killed, the window says so and is back at the same frame', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  const hash = await wander(app);
  const session = await saved(app);

  await battle.choose('Export', 'Ships over a range');
  await battle.set('Last frame', 900_000);
  await battle.button('Cancel the export').waitFor();

  killEngineOf(app.pid);
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText(
    /export stopped.*restarted/is,
  );
  await expect.poll(() => saved(app)).toEqual(session);
  await page.keyboard.press('ArrowRight');
  await battle.expectFrame(10);
  await page.keyboard.press('ArrowLeft');
  await expect(battle.hash).toHaveText(hash);
});
