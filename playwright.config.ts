import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  reporter: 'line',
  forbidOnly: Boolean(process.env.CI),
  // Only guards against hangs: speed is measured by the benchmarks.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  },
});
