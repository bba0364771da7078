// Follows docs/indo-european.md, with a chain short enough for a test.
import { mkdirSync, readFileSync } from 'node:fs';
import { spearman } from '../src/core/statistics/correlation.ts';
import { dataPath, lacksData, lacksProgram } from '../test/support/outside.ts';
import { runBeast } from '../test/support/programs.ts';
import { button, panel, verdict, view } from './support/results.ts';
import { downloaded, drop, expect, goTo, open, test } from './support/workbench.ts';

test.skip(lacksData() || lacksProgram('beast2-mcmc'));

const paper = (path: string) => dataPath('beastling/indoeuropean', path);

test("the paper's words lead to its tree and its table of rates", async ({ page }, {
  outputDir,
}) => {
  test.slow();
  await open(page, paper('source/PIE.csv'));
  await goTo(page, 'Bayesian');
  await page.getByLabel('Preset').selectOption('Stability of meanings');
  const config = page.getByRole('textbox', { name: 'Config text' });
  await expect(config).toHaveValue(/rate_variation = true/);
  await config.fill(
    (await config.inputValue())
      .replace('remove_constant_features = false', 'synonyms = last\nloans = missing')
      .replace(/chainlength = \d+/, 'chainlength = 40000')
      .replace('basename = PIE', 'basename = run\nlog_every = 100'),
  );
  await page.locator('.analysis[aria-busy=false]').waitFor();
  const xml = await downloaded(page, button(page, 'Download for BEAST'));
  mkdirSync(outputDir, { recursive: true });
  runBeast(outputDir, xml.text);

  await drop(page, [`${outputDir}/run.log`, `${outputDir}/run.nex`]);
  await expect(verdict(page)).toContainText('The run has not converged');
  await page.getByRole('slider').fill('30');
  await view(page, 'Clades');
  for (const family of [
    'Bulgarian, Czech, Polish and Russian',
    'French, Italian, Portuguese, Romanian and Spanish',
  ])
    await expect(page.getByRole('row', { name: `1.000 ${family}`, exact: true })).toBeVisible();

  await view(page, 'Rates');
  const table = await downloaded(
    page,
    panel(page, '103 rates').getByRole('button', { name: 'CSV' }),
  );
  const rates = new Map(
    table.text.split('\n').map((line) => [line.split(',')[1], Number(line.split(',')[2])]),
  );
  const published = [
    ...readFileSync(paper('published/parameter_means.csv'), 'utf8').matchAll(/([^:]+),(.*)/g),
  ];
  expect(published.filter(([, name]) => !rates.has(name))).toEqual([]);
  const rho = spearman(
    published.map(([, name]) => rates.get(name)),
    published.map(([, , mean]) => Number(mean)),
  );
  // So short a chain only begins to sort the rates.
  expect(rho).toBeGreaterThan(0.55);
  await drop(page, paper('rankings/Pagel-2007-200.tsv'), page.locator('.file-drop'));
  await expect(page.getByRole('row', { name: /^MEAN_RATE/ })).toContainText(/\)0\.[3-7]\d/);
  await expect(page.getByRole('img', { name: 'Rates by PART_OF_SPEECH' })).toContainText('Pronoun');

  await button(page, 'Close all').click();
  await drop(page, paper('published/indoeuropean.nex'));
  await page.getByRole('slider').fill('10');
  await view(page, 'Tree');
  await page.getByLabel('Supports').selectOption('Weak branches dashed');
  for (const name of ['French', 'Romanian']) await page.getByRole('checkbox', { name }).check();
  await expect(panel(page, 'Group')).toContainText('a clade in 59.7% of the trees');
  const figure = await downloaded(
    page,
    page.locator('.tree-view').getByRole('button', { name: 'SVG' }),
  );
  expect(figure.text).toMatch(/stroke-dasharray="1 3"/);
  expect(figure.text).toContain('Armenian');
});
