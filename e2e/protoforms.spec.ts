import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { NEWICK, simulate } from '../test/reconstruction/simulated.ts';
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  goTo,
  open,
  test,
} from './support/workbench.ts';

const LIST = `${simulate(120).text}\nD\tmoon\tl a m a\t500\nE\tmoon\tn a m a\t500`;
const region = (page: Page, name: string | RegExp) =>
  page.getByRole('region', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function reconstruct(page: Page, newick = NEWICK) {
  await open(page, { name: 'list.tsv', content: LIST });
  await goTo(page, 'Protoforms');
  await button(page, 'Reconstruct').waitFor();
  await drop(page, { name: 'family.nwk', content: newick });
  await expect(page.getByRole('combobox', { name: 'Tree' })).toHaveValue('given/0');
  await button(page, 'Reconstruct').click();
  await region(page, 'History').waitFor({ timeout: 60_000 });
}

test('a subgroup’s form is shown at its ancestor, and can be fixed, undone and learned from', async ({
  page,
}) => {
  await reconstruct(page);
  await page.getByRole('searchbox', { name: 'Find a concept' }).fill('moon');
  const set = region(page, /‘moon’/);
  await expect(set).toContainText('Found only in DE');
  await expect(set.getByRole('group', { name: 'Alternatives' })).toContainText(/\*[ln]ama/);
  await expectAccessible(page);

  await set.getByRole('textbox', { name: 'Protoform' }).fill('*ɬamaq');
  await page.keyboard.press('Enter');
  await expect(set.locator('thead .sound')).toHaveText([...'ɬamaq']);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(set.getByRole('heading')).toHaveText(/\*[ln]ama ‘moon’/);
  await expect(page.getByText('Out of date')).toBeHidden();
  await page.getByRole('button', { name: /^Redo/ }).click();
  await button(page, 'Update').click();
  await expect(page.getByText('Out of date')).toBeHidden({ timeout: 60_000 });
  await page.reload();
  await expect(region(page, 'History').locator('svg').last()).toContainText('*ɬamaq');
  await button(page, 'Release').click();
  await expect(region(page, 'Sets').getByText('fixed')).toBeHidden();
});

test('protoforms are out of date once their tree is rebuilt in another way', async ({ page }) => {
  await open(page, 'public/example.tsv');
  await goTo(page, 'Protoforms');
  await page.getByRole('combobox', { name: 'Tree' }).selectOption('built');
  await button(page, 'Reconstruct').click();
  await region(page, 'History').waitFor({ timeout: 60_000 });
  await expect(page.getByText('Out of date')).toBeHidden();
  await goTo(page, 'Trees');
  await page.getByLabel('Method', { exact: true }).selectOption('upgma');
  await button(page, 'Build tree').click();
  await expect(page.getByText('method: upgma')).toBeVisible();
  await goTo(page, 'Protoforms');
  await expect(page.getByText('Out of date')).toBeVisible();
});

test('sound laws show as rules with their words, on the chart and in the exports', async ({
  page,
}) => {
  await reconstruct(page, '(((A,B)AB,C)ABC,(D,E)DE,F)Root;');
  await expect(page.getByText(/Not in the tree.*: G\./)).toBeVisible();
  await page.getByRole('tab', { name: 'IPA chart' }).click();
  await expect(region(page, 'Arcs').getByRole('cell', { name: 'p > f' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Branch' }).selectOption('2');
  await expect(page.getByRole('img', { name: '1 sound change on the IPA chart' })).toBeVisible();
  await expectAccessible(page);
  await button(page, '*k > ʔ / V_V').click();
  await expect(region(page, 'ABC > AB').getByRole('row').last()).toContainText('100%');
  await expect(region(page, 'Examples').locator('mark').nth(1)).toHaveText('ʔ');
  await expectAccessible(page);

  await button(page, 'Export…').click();
  const changes = page
    .getByRole('row', { name: 'every branch' })
    .getByRole('button', { name: 'TSV' });
  expect((await downloaded(page, changes)).text).toContain('ABC\tAB\t*k > ʔ / V_V\tk\tʔ\tV_V\t');
  const files = unzipSync((await downloaded(page, button(page, 'CLDF'))).bytes);
  expect(strFromU8(files['sound-changes.csv'])).toContain('*k > ʔ / V_V');
  expect(strFromU8(files['cognatesets.csv'])).toContain('RECONSTRUCTION');
});
