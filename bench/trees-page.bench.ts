// The tree of all of ASJP, built and browsed in the page. Arguments name other files of that folder.
import type { Page } from '@playwright/test';
import { goTo } from '../e2e/support/workbench.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { target } from './support/measure.ts';
import { measurePage } from './support/page.ts';
import { frameTimes } from './support/tree-frames.ts';

if (lacksData()) process.exit();

async function buildAndBrowse(page: Page, file: string) {
  const started = performance.now();
  await page.locator('input[type=file]:not([webkitdirectory])').setInputFiles(file);
  const cancel = page.locator('.job', { hasText: / left/ }).getByRole('button', { name: 'Cancel' });
  await cancel.click();
  const clicked = performance.now();
  await page.locator('.job').waitFor({ state: 'detached' });
  const cancelling = performance.now() - clicked;
  await goTo(page, 'Trees');
  const building = performance.now();
  await page.getByRole('button', { name: 'Build tree' }).click();
  const view = page.getByRole('application', { name: /^Tree of/ });
  console.log(await view.getAttribute('aria-label'));
  console.log(`First progress after ${((clicked - started) / 1000).toFixed(1)} s`);
  console.log(`Built in ${((performance.now() - building) / 1000).toFixed(0)} s`);
  return { cancelling, frames: await frameTimes(page) };
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : ['listss18.txt', 'asjp20.tab']) {
  const { result, megabytes, longestBlock } = await measurePage((page) =>
    buildAndBrowse(page, dataPath('asjp', name)),
  );
  console.log(`Longest block of the main thread: ${longestBlock} ms`);
  target(`${name}: peak memory of the tab, MB`, megabytes, { atMost: 1500 });
  target(`${name}: ms to cancel`, result.cancelling, { atMost: 1000 });
  for (const [gesture, milliseconds] of Object.entries(result.frames)) {
    target(`${name}: ${gesture}, main thread's ms a frame`, milliseconds, { atMost: 16.7 });
  }
}
