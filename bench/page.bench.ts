// From the drop to the tree, in Chromium.
import { gzipSync } from 'node:zlib';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { largeList } from './support/large-list.ts';
import { target } from './support/measure.ts';
import { measurePage, openInPage } from './support/page.ts';

const start = await measurePage(async (page) => {
  const scripts = new Set<string>();
  page
    .context()
    .on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.reload({ waitUntil: 'networkidle' });
  const bodies = await Array.fromAsync(scripts, async (url) => (await fetch(url)).bytes());
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
});
target('start screen, compressed script in kB', start.result / 1000, { atMost: 250 });

if (!lacksData()) {
  const inputs = [
    { name: 'the example, with detection', path: () => 'public/example.tsv' },
    { name: 'IE-CoR', path: () => dataPath('cldf/iecor'), folder: true, mostMegabytes: 1000 },
    {
      name: '500 languages by 200 concepts, with detection',
      path: () => largeList(500, 200, false),
      mostMegabytes: 2000,
    },
    { name: '100,000 judged forms', path: () => largeList(100, 1000, true) },
    { name: '1,000,000 judged forms', path: () => largeList(1000, 1000, true) },
  ];
  for (const { name, path, folder, mostMegabytes } of inputs) {
    const file = path();
    const { seconds, megabytes, longestBlock } = await measurePage(async (page) => {
      await openInPage(page, file, folder);
      await page.locator('.concept-card .sound').first().waitFor();
      await page.getByRole('region', { name: 'Tree' }).locator('svg').waitFor();
    });
    console.log(`${name}: ${seconds.toFixed(1)} s from drop to tree, ${Math.round(megabytes)} MB`);
    if (mostMegabytes) target('  peak memory in MB', megabytes, { atMost: mostMegabytes });
    target('  longest main-thread block in ms (0: none over 50)', longestBlock, { atMost: 200 });
  }
}
