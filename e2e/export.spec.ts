import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import Papa from 'papaparse';
import { PNG } from 'pngjs';
import { battleOf, test } from './battle-page.ts';
import { expect } from './fixture.ts';

const rowsOf = ({ bytes }: { bytes: Buffer }) =>
  Papa.parse<Record<string, string>>(bytes.toString(), { header: true, skipEmptyLines: true }).data;

/** The team whose colour is strongest in a part of the picture, given in fractions of its size. */
function teamAt({ width, height, data }: PNG, left: number, top: number) {
  let [red, green, blue] = [0, 0, 0];
  for (let y = Math.round(top * height); y < (top + 0.15) * height; y++) {
    for (let x = Math.round(left * width); x < (left + 0.15) * width; x++) {
      const at = 4 * (y * width + x);
      if (Math.max(data[at], data[at + 2]) < 120) continue;
      [red, green, blue] = [red + data[at], green + data[at + 1], blue + data[at + 2]];
    }
  }
  return red + blue === 0 ? 'none' : blue > red ? 'Azure' : green > blue ? 'Gold' : 'Rose';
}

test('PNGs show the three fleets in their regions, at each size', async ({ app }) => {
  const battle = battleOf(app.page);
  await battle.seek(0);
  const view = (await battle.canvas.boundingBox())!;
  for (const [item, scale] of [
    ['PNG of the view', 1],
    ['PNG at 2×', 2],
    ['PNG at 4×', 4],
  ] as const) {
    const png = PNG.sync.read((await app.download(() => battle.choose('Export', item))).bytes);
    expect([png.width, png.height]).toEqual([view.width * scale, view.height * scale]);
    expect([teamAt(png, 0.2, 0.4), teamAt(png, 0.65, 0.65), teamAt(png, 0.65, 0.2)]).toEqual([
      'Azure',
      'Gold',
      'Rose',
    ]);
  }
});

test('a fleet too large for sprites is drawn as a density picture', async ({ app }) => {
  const battle = battleOf(app.page);
  await battle.seek(0);
  await battle.set('Ships', 300_000);
  await expect.poll(async () => (await battle.alive())[0]).toBeGreaterThan(90_000);
  const png = PNG.sync.read((await app.download(() => battle.choose('Export', 'PNG of the view'))).bytes);
  expect([teamAt(png, 0.2, 0.4), teamAt(png, 0.65, 0.65), teamAt(png, 0.65, 0.2)]).toEqual([
    'Azure',
    'Gold',
    'Rose',
  ]);
});

test('CSVs hold what the window shows', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  const hash = await battle.seek(60);
  const alive = await battle.alive();

  const ships = rowsOf(await app.download(() => battle.choose('Export', 'Ships in this frame')));
  expect(Object.keys(ships[0]).join()).toContain('seed,faults,frame,id,team,x,y,heading,hull,shield');
  expect([0, 1, 2].map((team) => ships.filter((ship) => ship.team === String(team)).length)).toEqual(alive);
  expect(new Set(ships.map(({ frame }) => frame))).toEqual(new Set(['60']));

  const stats = rowsOf(await app.download(() => battle.choose('Export', 'Statistics by frame')));
  expect(stats.map(({ frame }) => Number(frame))).toEqual([...stats.keys()]);
  expect(stats[60].hash).toBe(hash);

  await battle.choose('Export', 'Ships over a range');
  await page.getByLabel('First frame').fill('58');
  await app.expectAccessible();
  const range = rowsOf(await app.download(() => page.keyboard.press('Enter')));
  expect([...new Set(range.map(({ frame }) => frame))]).toEqual(['58', '59', '60']);
  expect(range.filter(({ frame }) => frame === '60')).toEqual(ships);

  await battle.choose('Export', 'Ships over a range');
  await battle.set('Last frame', 900_000);
  await battle.button('Cancel the export').click();
  await expect(page.getByRole('progressbar', { name: 'Export' })).toBeHidden();
  await battle.expectFrame(60);
});

test('a video holds each frame of the marked range', async ({ app }) => {
  const { page } = app;
  const battle = battleOf(page);
  await battle.seek(2);
  await page.keyboard.press('i');
  await battle.seek(7);
  await page.keyboard.press('o');
  await battle.seek(4);

  await battle.choose('Export', 'Video of a range');
  const { name, bytes } = await app.download(() => page.keyboard.press('Enter'));
  expect(name).toBe('misfire-frames-2-7.webm');
  const track = (await new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(bytes),
  }).getPrimaryVideoTrack())!;
  expect((await track.computePacketStats()).packetCount).toBe(6);
  // Blank frames would take a few hundred bytes.
  expect(bytes.length).toBeGreaterThan(20_000);
  await battle.expectFrame(4);
});
