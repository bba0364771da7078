import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import {
  downloaded,
  expect,
  expectAccessible,
  goTo,
  openExample,
  test,
} from './support/workbench.ts';

const CONFIG =
  '[admin]\nbasename = mine\n[model m]\nmodel = binaryctmc\ndata = project\nrate_variation = true\n';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function configure(page: Page, config: string) {
  await page.getByRole('tab', { name: 'Analysis' }).click();
  await page.getByRole('textbox', { name: 'Config text' }).fill(config);
  await page.locator('.analysis[aria-busy=false]').waitFor();
}

test('a run is paused, outlasts a reload, and ends as the command line’s does', async ({
  page,
}, info) => {
  const bar = page.getByRole('region', { name: 'The run' });
  await openExample(page);
  await goTo(page, 'Bayesian');
  await configure(page, `${CONFIG}[clock default]\ntype = random`);
  await button(page, 'Run here').click();
  await expect(page.getByRole('alert')).toContainText(
    'Only BEAST can run a clock of type = random',
  );
  await expect(button(page, 'Start')).toBeDisabled();
  await page.keyboard.press('Escape');

  await configure(page, CONFIG);
  const bundle = await downloaded(page, button(page, 'Download bundle'));
  await button(page, 'Run here').click();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await button(page, 'Pause').click();
  await expect(bar).toContainText('Paused');
  await page.reload();
  await button(page, 'Resume').click();
  await expect(bar).toContainText('Finished', { timeout: 150_000 });
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(
    'The 2 runs have converged',
  );
  await expectAccessible(page);

  const log = await downloaded(page, button(page, 'Download .log'));
  for (const [name, bytes] of Object.entries(unzipSync(bundle.bytes)))
    writeFileSync(info.outputPath(name), bytes);
  const command = [resolve('dist/node/cli.js'), 'infer', 'mine.conf', '-o', 'mine'];
  expect(spawnSync(process.execPath, command, { cwd: info.outputPath() }).status).toBe(0);
  // Engines may differ in the last digit of a logarithm.
  const posteriors = (text: string) =>
    text
      .split('\n')
      .slice(2, -1)
      .map((line) => Number(line.split('\t')[3]).toFixed(2));
  expect(posteriors(log.text)).toEqual(
    posteriors(readFileSync(info.outputPath('mine.log'), 'utf8')),
  );

  await page.reload();
  await button(page, 'Keep the summary in the project').click();
  await page.waitForURL(/\/trees/);
  await goTo(page, 'Protoforms');
  await expect(page.getByRole('combobox', { name: 'Tree' })).toHaveValue('given/0');
  await button(page, 'Reconstruct').click();
  await page.getByRole('region', { name: 'History' }).waitFor({ timeout: 60_000 });
  await goTo(page, 'Bayesian');
  await configure(page, CONFIG.replace('binaryctmc', 'covarion'));
  await expect(bar).toContainText('has changed since this run began');
  await button(page, 'Discard').click();
  await expect(bar).toBeHidden();
});
