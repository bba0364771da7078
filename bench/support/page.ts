import { readFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { serve } from '../../e2e/support/serve.ts';
import { launchOptions } from '../../scripts/chromium.js';

/**
 * Runs `work` on the start screen of a fresh Chromium. It gives the longest main-thread block, and
 * the peak resident memory of the tab's process, workers included (read from /proc, so on Linux).
 */
export async function measurePage<Result>(work: (page: Page) => Promise<Result>) {
  const site = await serve();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(1_200_000);
    await page.goto(site.url);
    await page.getByRole('button', { name: 'Open the example' }).waitFor();
    await page.evaluate(`
      window.longestBlock = 0;
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longestBlock = Math.max(longestBlock, duration);
      }).observe({ type: 'longtask' });`);
    const started = performance.now();
    const result = await work(page);
    const seconds = (performance.now() - started) / 1000;
    const { processInfo } = await (
      await browser.newBrowserCDPSession()
    ).send('SystemInfo.getProcessInfo');
    const peaks = processInfo
      .filter(({ type }) => type === 'renderer')
      .map(
        ({ id }) =>
          Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]) / 1024,
      );
    return {
      result,
      seconds,
      megabytes: Math.max(...peaks),
      longestBlock: Number(await page.evaluate('window.longestBlock')),
    };
  } finally {
    await browser.close();
    await site.stop();
  }
}

/** Opens files, or with `folder` a folder, and waits for the end of the main job. */
export async function openInPage(page: Page, path: string, folder = false) {
  await page
    .locator(`input[type=file]${folder ? '[webkitdirectory]' : ':not([webkitdirectory])'}`)
    .setInputFiles(path);
  await page.locator('.overview[aria-busy=false]').waitFor();
}
