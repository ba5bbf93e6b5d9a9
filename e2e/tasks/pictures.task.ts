import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { battleOf } from '../battle-page.ts';
import { test } from '../fixture.ts';
import { ROOT } from '../../scripts/steps.js';

test('the battle', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  const shoot = async (name: string) => {
    await page.waitForTimeout(1500);
    await page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
  };
  await page.setViewportSize({ width: 1440, height: 900 });
  await battle.seek(560);
  await battle.seek(260);
  await shoot('battle');

  for (let zoom = 0; zoom < 3; zoom++) await page.keyboard.press('+');
  await page.waitForTimeout(500);
  await battle.canvas.press('Enter');
  await battle.canvas.blur();
  await shoot('battle-close');
});

test('the icon', async ({ app: { page } }) => {
  const svg = await readFile(join(ROOT, 'src/renderer/app/icon.svg'), 'utf8');
  await page.goto('about:blank');
  await page.setContent(`<div style="width: 256px">${svg}</div>`);
  await page
    .locator('svg')
    .screenshot({ path: join(ROOT, 'src/renderer/public/icon.png'), omitBackground: true });
});

test('the diagnosis', async ({ app }) => {
  const { page } = app;
  const click = (name: string | RegExp) => page.getByRole('button', { name }).click();
  const shoot = async (name: string) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2500);
    await page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
  };
  await page.setViewportSize({ width: 1440, height: 900 });
  await click('Pause');
  await app.open('compare');
  await click(/wrapping-cast/);
  await page.getByText('Wrong elements in frame 10').waitFor();
  await click('Forward 100 frames');
  await page.getByText('Wrong elements in frame 110').waitFor();
  await click('Zoom to it');
  await shoot('compare');

  await app.open('kernels/convert');
  await click('Start from buggy');
  await page.getByText('The battle now runs it').waitFor();
  await shoot('kernels');
});
