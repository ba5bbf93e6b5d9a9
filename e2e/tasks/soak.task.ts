import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { descendantsOf } from '../../src/main/testing/processes.ts';
import { battleOf } from '../battle-page.ts';
import { expect, test } from '../fixture.ts';

const MIB = 2 ** 20;

// On the software adapter the GPU's memory is part of the engine's.
test('50,000 frames leave memory flat', async ({ start }, testInfo) => {
  test.setTimeout(1_800_000);
  const file = testInfo.outputPath('endless.json');
  await writeFile(file, JSON.stringify({ version: 1, scenario: { ships: 100, teams: 1 } }));
  const { page, pid } = await start({ file });
  const battle = battleOf(page);
  const browser = await page.context().newCDPSession(page);
  await battle.seek(1);
  for (let faster = 0; faster < 6; faster++) await page.keyboard.press(']');
  await battle.button('Play').click();

  const samples = [];
  for (let frame = 10_000; frame <= 50_000; frame += 10_000) {
    await expect.poll(battle.frame, { timeout: 600_000, intervals: [1000] }).toBeGreaterThan(frame);
    await browser.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage');
    const engineKib = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(descendantsOf(pid)[0])]));
    samples.push({ frame, engine: engineKib / 1024, page: (usedSize + backingStorageSize) / MIB });
    console.log(
      `frame ${frame}: engine ${samples.at(-1)!.engine.toFixed(0)} MiB, page ${samples.at(-1)!.page.toFixed(1)} MiB`,
    );
  }
  expect(samples.at(-1)!.engine).toBeLessThan(1.2 * samples[0].engine);
  expect(samples.at(-1)!.page).toBeLessThan(1.2 * samples[0].page);
});
