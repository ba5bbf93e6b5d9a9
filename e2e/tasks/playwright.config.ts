import { defineConfig } from '@playwright/test';
import specs from '../../playwright.config.ts';

// Jobs that drive the built app but are not tests: the docs' pictures and the window's speed.
export default defineConfig({ ...specs, testDir: '.', testMatch: '*.task.ts', timeout: 600_000 });
