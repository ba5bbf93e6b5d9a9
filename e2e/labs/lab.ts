import { PNG } from 'pngjs';
import { expect, type App } from '../fixture.ts';

/** Opens a lab, and gives what its specs look at. */
export async function openLab(app: App, route: string) {
  const { page } = app;
  await app.open(`labs/${route}`);
  const [buggy, corrected] = ['Buggy', 'Corrected'].map((side) =>
    page.getByRole('region', { name: `${side} result` }),
  );
  await expect(corrected).toContainText('Equals the reference');
  const save = (item: string) =>
    app.download(async () => {
      await page.getByRole('button', { name: 'Save result' }).click();
      await page.getByRole('menuitem', { name: item }).click();
    });
  return {
    page,
    buggy,
    corrected,
    async fill(label: string, value: string) {
      await page.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press('Enter');
    },
    csv: async (side: string) => (await save(`${side} result as CSV`)).bytes.toString().trimEnd().split('\n'),
    png: async () => PNG.sync.read((await save('Picture as PNG')).bytes),
  };
}
