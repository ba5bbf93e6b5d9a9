import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test as base } from './fixture.ts';

/** Its `app` opens paused on a small battle, which leaves the cores to the spec. */
export const test = base.extend({
  async app({ start }, use, testInfo) {
    const file = testInfo.outputPath('small.json');
    await writeFile(file, JSON.stringify({ version: 1, scenario: { ships: 600 } }));
    await use(await start({ file }));
  },
});

/** The battle screen, as a user works it. */
export function battleOf(page: Page) {
  const readout = page.locator('[data-frame]');
  const frameField = page.getByRole('spinbutton', { name: 'Frame', exact: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const expectFrame = (frame: number) => expect(readout).toHaveAttribute('data-frame', String(frame));

  return {
    button,
    expectFrame,
    canvas: page.getByLabel('The battle', { exact: true }),
    hash: readout.locator('code'),
    frame: async () => Number(await readout.getAttribute('data-frame')),
    fault: (id: string) => page.getByRole('switch', { name: `Buggy: ${id}` }),

    /** Pauses at `frame`, and gives its hash. */
    async seek(frame: number) {
      await readout.waitFor();
      await frameField.clear();
      await frameField.pressSequentially(String(frame));
      await frameField.press('Enter');
      await frameField.blur();
      await button('Play').waitFor();
      await expectFrame(frame);
      return readout.locator('code').innerText();
    },

    async set(field: string, value: number) {
      await page.getByRole('spinbutton', { name: field, exact: true }).fill(String(value));
      await page.keyboard.press('Enter');
    },

    async choose(menu: string, item: string) {
      await button(menu).click();
      await page.getByRole('menuitem', { name: item }).click();
    },

    async alive() {
      const counts = await page.getByRole('region', { name: 'Fleets' }).locator('dd').allInnerTexts();
      return counts.map((text) => Number(text.replaceAll(',', '')));
    },
  };
}
