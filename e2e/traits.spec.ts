import type { Page } from '@playwright/test';
import { withError } from '../src/core/traits/conclusion.ts';
import { studyTraits } from '../src/core/traits/study.ts';
import { DEPENDENT, invented, samplesOf, tableOf } from '../test/traits/support.ts';
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  goTo,
  open,
  openExample,
  test,
} from './support/workbench.ts';

const { csv, newick } = invented(5, 24, () => DEPENDENT);
const [header, ...rows] = csv.trim().split('\n');
const TABLE = [
  `${header},<i>Order</i>,latitude,longitude`,
  ...rows.map((row, at) => `${row},${['SOV', 'SVO', 'VSO'][at % 3]},${(at % 40) - 10},${at}`),
].join('\n');

const step = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const idle = (page: Page) => page.locator('.traits[aria-busy=false]').waitFor();

async function openFeatures(page: Page, content = TABLE) {
  await open(page, { name: 'features.csv', content });
  await button(page, 'Do two evolve together?').click();
  await expect(page.getByRole('status').filter({ hasText: 'Add trees' })).toBeVisible();
}

test('the seven steps lead from a table and trees to a report, with the library’s numbers', async ({
  page,
}) => {
  await openFeatures(page);
  await drop(page, { name: 'trees.nwk', content: newick.replace('L0x0:', 'Stray:') });
  const matches = panel(page, 'Languages in the study');
  await expect(matches).toContainText(/Not in the table.*Stray.*In no tree.*L0x0/);
  await drop(page, { name: 'trees.nwk', content: newick });
  await expect(matches).toContainText('120 languages: 5 families');
  await expectAccessible(page);

  await step(page, '2 Description');
  await expect(page.getByRole('img', { name: 'Map of 120 places' })).toBeVisible();
  await expectAccessible(page);

  await step(page, '3 Models');
  await expect(page.getByText('The prior was scaled')).toBeVisible();
  await page.getByLabel('Prior median of a rate').fill('1');
  await page.getByLabel('Effective draws').fill('200');
  await expect(page.getByText('The prior was scaled')).toBeHidden();
  await button(page, 'Fit the models').click();
  await expect(page.getByRole('img', { name: /in simulated data/ })).toHaveCount(12);

  await step(page, '5 Fit');
  await expect(page.getByRole('img', { name: /^Prior and posterior of/ })).toHaveCount(8);
  await button(page, 'Ancestral states').click();
  await expect(page.getByRole('application', { name: 'Tree of 24 languages' })).toBeVisible();
  await button(page, 'Stochastic maps').click();
  const tree = page.getByRole('application');
  const before = await tree.innerHTML();
  await button(page, 'Draw another').click();
  await expect.poll(() => tree.innerHTML()).not.toBe(before);
  await expectAccessible(page);

  await step(page, '6 Comparison');
  const { models } = studyTraits(await tableOf(TABLE), samplesOf(newick), ['A', 'B'], {
    priorMedian: 1,
    draws: 200,
  });
  for (const { logMarginalLikelihood: value, logMarginalLikelihoodError: error } of models) {
    await expect(panel(page, 'Bayes factors')).toContainText(withError({ value, error }));
  }
  await expect(page.getByRole('img', { name: /under each scale of the prior/ })).toBeVisible();

  await step(page, '7 Conclusion');
  await expect(panel(page, 'Conclusion')).toContainText(
    'strong evidence that A and B evolve together',
  );
  await expect(page.getByRole('img', { name: /^Prior and posterior of/ })).toHaveCount(8);
  await expectAccessible(page);
  const { text } = await downloaded(page, button(page, 'Download the report'));
  expect(text).toContain('A and B evolve together');
  expect(text.match(/<svg/g)).toHaveLength(25);
  expect(text).not.toMatch(/var\(--|<button/);

  await expect(page.getByText('with the earlier choices')).toBeHidden();
  await page.getByLabel('First feature').selectOption('<i>Order</i>');
  await expect(page.getByText('with the earlier choices')).toBeVisible();

  await page.reload();
  await expect(panel(page, 'Conclusion')).toContainText('A and B evolve together');
  await drop(page, { name: 'trees.nwk', content: newick });
  await expect(page.getByText('Out of date')).toBeVisible();
});

test('a grouped feature joins the batch, and a cell leads to its study', async ({ page }) => {
  await openFeatures(page);
  await drop(page, { name: 'trees.nwk', content: newick });
  await page.getByLabel('Second feature').selectOption('<i>Order</i>');
  await expect(page.getByText('Group the values of <i>Order</i>')).toBeVisible();
  await page.getByLabel('SOV: State 1').check();
  await page.getByLabel('SVO: State 2').check();
  await expect(panel(page, 'Languages in the study')).toContainText('80 languages');
  await step(page, '3 Models');
  await page.getByLabel('Effective draws').fill('200');
  await step(page, 'All pairs');
  await button(page, 'Compare 3 pairs').click();
  await expect(page.locator('.pair-matrix button')).toHaveCount(6);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^A and B: .*\(dependent\)$/ }).click();
  await expect(panel(page, 'Conclusion')).toContainText('A and B evolve together');
  await idle(page);
});

test('word lists become trees in one action, and a tree without lengths is named', async ({
  page,
}) => {
  const table = [
    'language,family,A,B',
    'German,IE,0,0',
    'Dutch,IE,0,1',
    'Spanish,IE,1,1',
    'Portuguese,IE,1,0',
  ];
  await openFeatures(page, table.join('\n'));
  await drop(page, { name: 'bare.nwk', content: '((German,Dutch),Spanish);' });
  await expect(page.getByText(/bare\.nwk: Tree 1 has no length/)).toBeVisible();
  await drop(page, 'public/example.tsv', panel(page, 'Word lists').locator('.file-drop'));
  await expect(panel(page, 'Trees')).toContainText('100 trees of 1 family');
  const { text } = await downloaded(page, button(page, 'Newick'));
  expect(text).toMatch(/^\(.*\((German|Dutch):[\d.]+,(German|Dutch):[\d.]+\)/);
});

test('with a wordlist, the screen says what it needs', async ({ page }) => {
  await openExample(page);
  await goTo(page, 'Traits');
  await expect(button(page, 'Open a table of features')).toBeVisible();
});
