import { battleOf, test } from './battle-page.ts';
import { expect } from './fixture.ts';

test('opens on a running battle, steps, and seeks back to the very frame first seen', async ({ start }) => {
  const { page, open } = await start();
  const battle = battleOf(page);
  await expect.poll(battle.frame).toBeGreaterThan(3);
  await expect(battle.button('Pause')).toBeVisible();

  const at20 = await battle.seek(20);
  for (const [key, frame] of [
    ['ArrowRight', 21],
    ['Shift+ArrowRight', 31],
    ['PageDown', 131],
    ['ArrowLeft', 130],
    ['PageUp', 30],
  ] as const) {
    await page.keyboard.press(key);
    await battle.expectFrame(frame);
    await expect(battle.hash).not.toHaveText(at20);
  }
  await battle.button('Back 10 frames').click();
  await battle.expectFrame(20);
  await expect(battle.hash).toHaveText(at20);

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const { width } = (await timeline.boundingBox())!;
  await timeline.click({ position: { x: width / 3, y: 40 } });
  await battle.expectFrame(100);
  await page.keyboard.press('Space');
  await expect.poll(battle.frame).toBeGreaterThan(102);

  await open('check');
  await expect(battle.canvas).toBeHidden();
  await open('battle');
  await expect(battle.button('Play')).toBeVisible();
});

test('a switch changes the same frame, and flipping it back restores it', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  const corrected = await battle.seek(12);

  await battle.fault('stale-rng').click();
  await expect(battle.hash).not.toHaveText(corrected);
  await battle.expectFrame(12);
  await battle.fault('stale-rng').click();
  await expect(battle.hash).toHaveText(corrected);

  await page.getByRole('radio', { name: 'Buggy' }).click();
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(8);
  await expect(page.getByRole('group', { name: 'launch-cap' })).toContainText(
    /Dormant: [\d,]+ of 8,192 blocks/,
  );
  await app.expectAccessible();

  const neverWritten = page.getByRole('group', { name: 'never-written' });
  await neverWritten.getByRole('button', { name: 'Trigger it' }).click();
  await expect(neverWritten).toContainText('Watch for');
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(1);
});

test('a picked ship shows its state and is followed', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  await battle.seek(5);
  await battle.canvas.press('Enter');
  const card = page.getByRole('region', { name: 'Selected ship' });
  await expect(card).toContainText(/Hull\s*\d+ of \d+/);
  const before = await card.innerText();

  await page.keyboard.press('Shift+ArrowRight');
  await battle.expectFrame(15);
  expect(await card.innerText()).not.toBe(before);
  const [view, reticle] = [
    (await battle.canvas.boundingBox())!,
    (await page.locator('.reticle').boundingBox())!,
  ];
  expect(reticle.x + reticle.width / 2).toBeCloseTo(view.x + view.width / 2, -0.5);
  expect(reticle.y + reticle.height / 2).toBeCloseTo(view.y + view.height / 2, -0.5);
  await app.expectAccessible();

  await page.keyboard.press('Escape');
  await expect(card).toBeHidden();
  await battle.canvas.click();
  await expect(card).toContainText(before.match(/Ship \d+/)![0]);
});

test('odd scenarios, bad numbers and a storm of keys leave the window right', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  await battle.seek(0);
  await battle.set('Ships', -5);
  await expect(page.getByRole('alert')).toContainText('Enter a whole number from 0');
  await battle.set('Ships', 0);
  await expect(page.getByText('Empty space')).toBeVisible();
  await battle.set('Ships', 300);
  await expect.poll(async () => (await battle.alive()).reduce((a, b) => a + b)).toBe(300);

  const calm = await battle.seek(8);
  await page.evaluate(async () => {
    const keys = ['b', 'ArrowRight', '+', 'b', 'Home', '-', 'End', 'ArrowLeft'];
    for (let press = 0; press < 1000; press++) {
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: keys[press % keys.length], bubbles: true }),
      );
      document.body.style.width = `${100 - (press % 3)}%`;
      if (press % 20 === 0) await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.getByRole('radio', { name: 'Corrected' })).toBeChecked();
  await battle.seek(8);
  await expect(battle.hash).toHaveText(calm);
});

test('a battle plays to its end, and names the winner', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  await app.drop(
    'duel.json',
    JSON.stringify({ version: 1, scenario: { preset: 'melee', ships: 12, map: { columns: 3, rows: 2 } } }),
  );
  await expect(page.getByText('Opened duel.json')).toBeVisible();
  await page.getByLabel('Speed', { exact: true }).selectOption('64×');
  await battle.button('Play').click();
  const verdict = await page.getByText(/^\w+ wins$/).innerText();
  expect((await battle.alive()).map(Boolean)).toEqual(
    ['Azure', 'Gold', 'Rose'].map((team) => verdict.startsWith(team)),
  );
  await app.expectAccessible();
});

test('a long replay shows its progress, and can be cancelled', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  await battle.seek(3);
  await battle.set('Frame', 900_000);
  await expect(page.getByRole('progressbar', { name: 'Replay' })).toBeVisible();
  await battle.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', '3');
  await battle.expectFrame(3);
});
