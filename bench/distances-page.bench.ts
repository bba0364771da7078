// The heat map of the world's 6,480 lists, browsed in the page.
import { goTo } from '../e2e/support/workbench.ts';
import { lacksData } from '../test/support/outside.ts';
import { target } from './support/measure.ts';
import { measurePage } from './support/page.ts';
import { gestureTimer } from './support/tree-frames.ts';
import { worldMatrixFile } from './support/world.ts';

if (lacksData()) process.exit();

const file = worldMatrixFile();
const { result, longestBlock } = await measurePage(async (page) => {
  await page.locator('input[type=file]:not([webkitdirectory])').setInputFiles(file);
  await goTo(page, 'Trees');
  await page.getByRole('button', { name: 'Build tree' }).click();
  await page.getByRole('tab', { name: 'Distances' }).click();
  await page.getByText('6,480 languages in tree order').waitFor();
  const perFrame = await gestureTimer(page);
  return { zooming: await perFrame('zoom'), panning: await perFrame('pan') };
});
console.log(`Longest block of the main thread: ${longestBlock} ms`);
for (const [gesture, milliseconds] of Object.entries(result)) {
  target(`${gesture}, main thread's ms a frame`, milliseconds, { atMost: 16.7 });
}
