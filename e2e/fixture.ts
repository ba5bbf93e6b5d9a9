import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { _electron, test as base, expect, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { ROOT } from '../scripts/steps.js';
import { serve } from '../src/main/testing/serve.ts';
import { CHROMIUM_ARGS } from './launch.ts';

interface Window {
  page: Page;
  /** Of the process that started the engine. */
  pid: number;
  /** Runs `action` and gives the file that it saves. */
  download(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }>;
  close(): Promise<void>;
}

const VIEWPORT = { width: 1280, height: 800 };

async function inChromium(browser: Browser, home: string, args: string[]): Promise<Window> {
  const server = await serve(home, args);
  const context = await browser.newContext({ viewport: VIEWPORT, colorScheme: 'dark' });
  const page = await context.newPage();
  await page.goto(server.url);
  return {
    page,
    pid: server.pid,
    async download(action) {
      const [file] = await Promise.all([page.waitForEvent('download'), action()]);
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    },
    close: () => context.close().then(() => server.stop()),
  };
}

async function inElectron(home: string, [file]: string[]): Promise<Window> {
  const electron = await _electron.launch({
    args: [ROOT],
    env: {
      ...process.env,
      MISFIRE_HOME: home,
      MISFIRE_LAUNCH: JSON.stringify({ node: process.execPath, file }),
    },
    colorScheme: 'dark',
  });
  const page = await electron.firstWindow();
  await page.waitForURL(/^http/);
  await page.setViewportSize(VIEWPORT);
  return {
    page,
    pid: await electron.evaluate(() => process.pid),
    async download(action) {
      const path = join(home, 'download');
      const saved = electron.evaluate(
        ({ BrowserWindow, dialog }, path) =>
          new Promise<string>((resolve) => {
            dialog.showSaveDialogSync = () => path;
            BrowserWindow.getAllWindows()[0].webContents.session.once('will-download', (_, item) =>
              item.once('done', () => resolve(item.getFilename())),
            );
          }),
        path,
      );
      const [name] = await Promise.all([saved, action()]);
      return { name, bytes: await readFile(path) };
    },
    close: () => electron.close(),
  };
}

export interface App extends Window {
  /** Goes to a route, such as `labs/repair`. */
  open(route: string): Promise<void>;
  drop(name: string, content: string | Buffer): Promise<void>;
  /** Runs axe on the page as it is, in both themes. */
  expectAccessible(): Promise<void>;
}

export interface StartOptions {
  /** A session or a case, as on the command line. */
  file?: string;
  tour?: boolean;
}

const helpers = (page: Page): Omit<App, keyof Window> => ({
  open: (route) => page.evaluate((route) => void (location.hash = `#/${route}`), route),
  drop: (name, content) =>
    page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, Buffer.from(content).toString('base64')],
    ),
  async expectAccessible() {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      // The default mode opens a second page, which Electron refuses.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
      ).toEqual([]);
    }
  },
});

/** `app` is a running app. `start` is for specs that pass a file, or quit and start again with the same settings. */
export const test = base.extend<
  { start(options?: StartOptions): Promise<App>; app: App },
  { chromium?: Browser }
>({
  chromium: [
    async ({ playwright }, use) => {
      if (process.env.MISFIRE_E2E === 'electron') return use(undefined);
      const browser = await playwright.chromium.launch({
        executablePath: await findChromium(),
        args: CHROMIUM_ARGS,
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  async start({ chromium }, use, testInfo) {
    const home = testInfo.outputPath('home');
    await mkdir(home, { recursive: true });
    const running = new Set<Window>();
    const errors: string[] = [];
    let first = true;

    await use(async ({ file, tour = false } = {}) => {
      if (first && !tour) await writeFile(join(home, 'settings.json'), JSON.stringify({ tourSeen: true }));
      first = false;
      const args = file ? [file] : [];
      const window = await (chromium ? inChromium(chromium, home, args) : inElectron(home, args));
      running.add(window);
      window.page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await window.page.getByRole('navigation', { name: 'Screens' }).waitFor();
      return {
        ...window,
        ...helpers(window.page),
        close: async () => void (running.delete(window) && (await window.close())),
      };
    });

    for (const window of running) await window.close();
    expect(errors).toEqual([]);
  },
  app: async ({ start }, use) => use(await start()),
});

export { expect };
