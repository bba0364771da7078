import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import {
  downloaded,
  expect,
  expectAccessible,
  goTo,
  open,
  openExample,
  test,
} from './support/workbench.ts';

const WORDS = `ID DOCULECT CONCEPT IPA COGID
1 A hand hant 1
2 B hand hand 1
3 C hand mano 2
4 D hand man 2
5 A foot fus 3
6 B foot fut 3
7 C foot pje 4
8 D foot fut -3
`.replaceAll(' ', '\t');

const card = (page: Page, name: string) => page.getByRole('region', { name });
const save = (page: Page, title: string) =>
  downloaded(page, page.getByRole('button', { name: `Download ${title}` }));

test('the example downloads in every format', async ({ page }) => {
  await openExample(page);
  await goTo(page, 'Export');
  const tsv = await save(page, 'LingPy TSV');
  expect(tsv.text).toMatch(/^ID\tDOCULECT\tCONCEPT\t.*COGID/m);
  const newick = await save(page, 'Newick tree');
  expect(newick.text.match(/[A-Z][a-z]+:/g)).toHaveLength(12);
  const dataset = unzipSync((await save(page, 'CLDF dataset')).bytes);
  expect(strFromU8(dataset['trees.nwk'])).toBe(newick.text);
  expect(strFromU8(dataset['cognates.csv'])).toMatch(/,proposed,/);
  expect(Object.keys(unzipSync((await save(page, 'Spreadsheet')).bytes))).toContain(
    'xl/workbook.xml',
  );
  expect((await save(page, 'PHYLIP distances')).text.trim().split('\n')).toHaveLength(13);
  expect((await save(page, 'NEXUS matrix')).text).toMatch(/NTAX=12 /);
  expect((await save(page, 'BEAST XML')).text.match(/<sequence /g)).toHaveLength(12);
  expect((await save(page, 'project file')).bytes.length).toBeGreaterThan(1000);
  await expectAccessible(page);
});

test('options reach the file and outlast a reload, and a bad one is explained', async ({
  page,
}) => {
  await open(page, { name: 'my words.tsv', content: WORDS });
  await goTo(page, 'Export');
  await card(page, 'NEXUS matrix').getByLabel('Program').selectOption('BEAUti');
  await card(page, 'NEXUS matrix').getByLabel('Loans').selectOption('Missing data');
  await page.reload();
  const { name, text } = await save(page, 'NEXUS matrix');
  expect(name).toBe('my_words.nex');
  expect(text).toMatch(/^D +001\?\?\?$/m);
  await page.getByLabel('Chain length').fill('0');
  await page.getByRole('button', { name: 'Download BEAST XML' }).click();
  await expect(page.getByText(/Option chain-length/)).toBeVisible();
});

test('an export follows an edit, and builds the tree again', async ({ page }) => {
  await open(page, { name: 'words.tsv', content: WORDS });
  await goTo(page, 'Data');
  await page.getByRole('gridcell', { name: 'D', exact: true }).first().dblclick();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Elsewhere\n');
  await goTo(page, 'Export');
  await expect(card(page, 'Newick tree')).toContainText('It will be built again');
  const dataset = unzipSync((await save(page, 'CLDF dataset')).bytes);
  expect(strFromU8(dataset['trees.nwk'])).toContain('Elsewhere');
  await expect(card(page, 'CLDF dataset')).toContainText('so it was built again');
  await expect(card(page, 'Newick tree')).not.toContainText('It will be built again');
});
