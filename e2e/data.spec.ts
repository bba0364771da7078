import type { Page } from '@playwright/test';
import { CONCEPTICON_FILES } from '../test/support/concepticon.ts';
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

const LIST = `ID\tDOCULECT\tCONCEPT\tIPA\tCOGID
1\tGerman\thand\thant\t1
2\tEnglish\thand\thænd\t1
3\tFrench\thand\tmɛ̃\t2
4\tGerman\tfly\tfliːg\u04d9\t3
5\tEnglish\tfly\tflaɪ\t3
6\tFrench\tfly\tmu§\t4
7\tfrench\tstone\tpjɛʁ\t5
`;

async function openData(page: Page, tab: string, content = LIST) {
  await open(page, { name: 'list.tsv', content });
  await goTo(page, 'Data');
  await showTab(page, tab);
}
const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const column = (page: Page, place: number) => page.locator(`.grid tbody td:nth-child(${place})`);
const cell = (page: Page, name: string) =>
  page.getByRole('gridcell', { name, exact: true }).first();

test('forms are edited from the keyboard, undone, and kept over a reload', async ({ page }) => {
  await openData(page, 'Forms');
  await cell(page, 'hant').click();
  await page.keyboard.type('hand');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('z');
  await page.keyboard.press('Control+ArrowRight');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('new');
  await page.keyboard.press('Enter');
  await expect(column(page, 5).nth(1)).toHaveText('6');
  await page.keyboard.type('99');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expect(column(page, 5).nth(1)).toHaveText('1');

  await cell(page, 'mɛ̃').dblclick();
  await page.keyboard.type('n');
  await showTab(page, 'Languages');
  await showTab(page, 'Forms');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(column(page, 4)).toContainText(['hand', 'hændz', 'mɛ̃n']);
  await expectAccessible(page);
});

test('rows are searched, filtered, sorted, added and deleted', async ({ page }) => {
  await openData(page, 'Forms');
  await page.getByLabel('Search').fill('FRENCH');
  await expect(column(page, 1)).toHaveText(['3', '6', '7']);
  await page.getByLabel('Filter DOCULECT').fill('=French');
  await page.getByRole('button', { name: 'CONCEPT' }).click();
  await expect(column(page, 1)).toHaveText(['6', '3']);
  await page.getByRole('button', { name: 'Add form' }).click();
  await expect(column(page, 1)).toHaveText(['6', '8', '3']);
  await expect(column(page, 3).nth(1)).toHaveText('fly');
  await page.keyboard.press('Shift+ArrowDown');
  await page.getByRole('button', { name: 'Delete 2 forms' }).click();
  await expect(column(page, 1)).toHaveText(['6']);
  const { text } = await downloaded(page, page.getByRole('button', { name: 'CSV' }));
  expect(text.split('\r\n')[1]).toMatch(/^6,French,fly,mu§,4/);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(column(page, 1)).toHaveText(['4', '5', '6', '1', '2', '7']);
});

test('a long table holds only the rows in view, and reaches its last', async ({ page }) => {
  await openExample(page);
  await goTo(page, 'Data');
  await cell(page, 'aɪ').click();
  await page.keyboard.press('Control+End');
  await expect(column(page, 1).last()).toHaveText('1221');
  expect(await column(page, 1).count()).toBeLessThan(40);
  await page.getByRole('grid').evaluate((grid) => grid.scrollTo(0, 0));
  await expect(column(page, 1).first()).toHaveText('1');
});

test('problems show their rows, and a fix can be undone', async ({ page }) => {
  await openData(page, 'Problems');
  await page.getByRole('listitem').filter({ hasText: 'U+00A7' }).getByText('Show 1 row').click();
  await expect(column(page, 4)).toHaveText(['mu§']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use the commoner spelling' }).click();
  await page.getByRole('button', { name: 'Replace by the IPA letters' }).click();
  await expect(page.getByText('U+04D9')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Letters that only look like IPA')).toBeVisible();
  await showTab(page, 'Languages');
  await expect(column(page, 1)).toHaveText(['German', 'English', 'French']);
});

test('a language is renamed, placed on the map and deleted with its forms', async ({ page }) => {
  await openData(page, 'Map');
  await page.getByRole('button', { name: 'Enter coordinates' }).click();
  await cell(page, 'German').click();
  await page.keyboard.type('Deutsch\n');
  await expect(page.getByRole('button', { name: /Undo/ })).toHaveAttribute('title', /Deutsch/);
  await column(page, 8).first().click();
  await page.keyboard.type('51');
  await page.keyboard.press('Tab');
  await page.keyboard.type('10,5\n');
  await cell(page, 'English').click();
  await page.keyboard.press('Control+Delete');
  await expect(page.getByText('Deleted English, with 2 forms')).toBeVisible();
  await showTab(page, 'Map');
  await expect(page.getByText('2 languages without coordinates')).toBeVisible();
  await expect(page.getByRole('img', { name: /Map/ })).toContainText('Deutsch');
  const { text } = await downloaded(page, page.getByRole('button', { name: 'SVG' }));
  expect(text).toContain('Deutsch');
});

test('coverage and inventories count what is there', async ({ page }) => {
  await openData(page, 'Coverage');
  await expect(page.getByText('58.3%')).toBeVisible();
  await page.getByRole('button', { name: 'Mutual coverage' }).click();
  const { text } = await downloaded(page, page.getByRole('button', { name: 'CSV' }));
  expect(text).toContain('German,2,2,2,0');
  await expectAccessible(page);
  await showTab(page, 'Inventories');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('English');
  await page
    .getByRole('table', { name: 'Consonants' })
    .getByRole('button', { name: 'n 1' })
    .click();
  await expect(column(page, 4)).toHaveText(['hænd']);
  await expectAccessible(page);
});

test('a profile is drafted, edited, applied and downloaded', async ({ page }) => {
  await openData(page, 'Orthography');
  await page.getByRole('button', { name: 'Draft a profile' }).click();
  await page.getByLabel('Filter Grapheme').fill('§');
  await expect(column(page, 2)).toHaveText(['§']);
  await column(page, 2).click();
  await page.keyboard.press('Enter');
  await page.getByLabel('Edit IPA').fill('ʃ ə');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /^mu§/ })).toContainText('muʃə');
  await page.keyboard.press('Control+Delete');
  await expect(page.getByText('The profile lacks §')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('The profile lacks')).toBeHidden();
  await expectAccessible(page);
  const { text } = await downloaded(page, page.getByRole('button', { name: 'Download profile' }));
  expect(text).toContain('§\tʃ ə\t1\tmu§\n');
  await page.getByRole('button', { name: 'Segment 7 forms' }).click();
  await expect(page.getByRole('button', { name: 'Segment 0 forms' })).toBeDisabled();
  await showTab(page, 'Forms');
  await expect(cell(page, 'm u ʃ ə')).toBeVisible();
});

test('Concepticon is fetched on request and kept, and the user settles doubts', async ({
  page,
}) => {
  const asked: string[] = [];
  await page.route('https://raw.githubusercontent.com/**', (route) => {
    const name = route.request().url().split('/').at(-1)!;
    asked.push(name);
    return route.fulfill({
      body: CONCEPTICON_FILES[name],
      headers: { 'Access-Control-Allow-Origin': '*' },
    });
  });
  await openData(page, 'Concepticon');
  expect(asked).toEqual([]);
  await page.getByRole('button', { name: /Download Concepticon/ }).click();
  await page.getByRole('button', { name: 'Link the 1 sure' }).click();
  await page.getByRole('button', { name: 'Link to FLY (INSECT)' }).click();
  await expect(page.getByText('2 of 3 concepts linked')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('2 of 3 concepts linked')).toBeVisible();
  expect(asked).toHaveLength(2);
  await showTab(page, 'Concepts');
  await expect(column(page, 5)).toHaveText(['HAND', 'FLY (INSECT)', '']);
});

test('Concepticon can be dropped in, and a missing file is named', async ({ page }) => {
  await openData(page, 'Concepticon');
  const files = Object.entries(CONCEPTICON_FILES).map(([name, content]) => ({ name, content }));
  await drop(page, files[0], page.locator('.file-drop'));
  await expect(page.getByText(/map-en.tsv .* is not among these/)).toBeVisible();
  await drop(page, files, page.locator('.file-drop'));
  await expect(page.getByText('0 of 3 concepts linked')).toBeVisible();
});
