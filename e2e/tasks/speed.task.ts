import { mkdir, writeFile } from 'node:fs/promises';
import { test } from '@playwright/test';
import { MAX_SPRITES } from '../../src/protocol/picture.ts';
import { serve } from '../../src/main/testing/serve.ts';
import { bareBrowser } from './bare-browser.ts';

// These two run in the page.
async function firstFrame() {
  while (!document.querySelector('[data-frame]')) await new Promise((resolve) => setTimeout(resolve, 10));
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
}

async function countFrames(seconds: number) {
  document.querySelector<HTMLElement>('[aria-label=Play]')?.click();
  let frames = 0;
  const observer = new MutationObserver(() => frames++);
  observer.observe(document.querySelector('[data-frame]')!, { attributeFilter: ['data-frame'] });
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  observer.disconnect();
  return frames;
}

async function measure(seconds: number, scenario?: object) {
  const path = (name: string) => test.info().outputPath(name);
  await mkdir(path('home'), { recursive: true });
  await writeFile(path('home/settings.json'), JSON.stringify({ tourSeen: true }));
  await writeFile(path('session.json'), JSON.stringify({ version: 1, scenario }));

  const browser = await bareBrowser(path('profile'));
  await browser.send('Emulation.setDeviceMetricsOverride', {
    width: 1440,
    height: 900,
    deviceScaleFactor: 1,
    mobile: false,
  });
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptSeconds = async (): Promise<number> =>
    (await browser.send('Performance.getMetrics')).metrics.find(
      ({ name }: { name: string }) => name === 'ScriptDuration',
    ).value;
  // Lets the browser finish starting, as one that is already open has.
  await new Promise((resolve) => setTimeout(resolve, 2000));

  const started = performance.now();
  const server = await serve(path('home'), scenario ? [path('session.json')] : []);
  try {
    await browser.send('Page.navigate', { url: server.url });
    await browser.evaluate(firstFrame);
    const firstFrameMs = Math.round(performance.now() - started);
    await browser.evaluate(countFrames, 2);
    const before = await scriptSeconds();
    const frames = await browser.evaluate(countFrames, seconds);
    const scriptMs = (((await scriptSeconds()) - before) * 1000) / frames;
    console.log(
      `first frame after ${firstFrameMs} ms; ${(frames / seconds).toFixed(1)} frames a second; ${scriptMs.toFixed(2)} ms of script a frame`,
    );
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

test('the default battle, at 1440 × 900', () => measure(10));

// One team fires no shots, so every picture holds just this many sprites.
test('the largest frame', () => measure(20, { preset: 'melee', teams: 1, ships: MAX_SPRITES }));
