import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // On the software adapter, one engine and its page already use every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
