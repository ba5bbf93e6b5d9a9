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

async function playFrames(count: number) {
  document.querySelector<HTMLElement>('[aria-label=Play]')?.click();
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => --count || resolve(observer.disconnect()));
    observer.observe(document.querySelector('[data-frame]')!, { attributeFilter: ['data-frame'] });
  });
}

async function measure(frames: number, scenario?: object) {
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
    await browser.evaluate(playFrames, frames / 5);
    const [before, from] = [await scriptSeconds(), performance.now()];
    await browser.evaluate(playFrames, frames);
    const seconds = (performance.now() - from) / 1000;
    const scriptMs = (((await scriptSeconds()) - before) * 1000) / frames;
    console.log(
      `first frame after ${firstFrameMs} ms; ${(frames / seconds).toFixed(1)} frames a second; ${scriptMs.toFixed(2)} ms of script a frame`,
    );
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

test('the default battle, at 1440 × 900', () => measure(150));

// One team fires no shots, so every picture holds just this many sprites.
test('the largest frame', () => measure(25, { preset: 'melee', teams: 1, ships: MAX_SPRITES }));
