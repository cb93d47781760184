import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 20_000, screenshot: 'only-on-failure' },
});
