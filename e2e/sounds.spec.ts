import type { Page } from '@playwright/test';
import { downloaded, expect, expectAccessible, goTo, open, test } from './support/workbench.ts';

// English, German and Dutch.
const SETS = {
  ten: ['t ɛ n', 'ts eː n', 't i n'],
  tongue: ['t ʌ ŋ', 'ts ʊ ŋ ə', 't ɔ ŋ'],
  toe: ['t oʊ', 'ts eː ə', 't eː n'],
  two: ['t uː', 'ts v ai', 't ʋ eː'],
  day: ['d eɪ', 't aː k', 'd ɑ x'],
  hand: ['h æ n d', 'h a n t', 'h ɑ n t'],
};
const ROWS = Object.entries(SETS).flatMap(([concept, words], set) =>
  ['English', 'German', 'Dutch'].map((language, at) => [language, concept, words[at], set + 1]),
);

async function openSounds(page: Page, rows: unknown[][] = ROWS) {
  const lines = [['DOCULECT', 'CONCEPT', 'TOKENS', 'COGID'], ...rows].map((row) => row.join('\t'));
  await open(page, { name: 'list.tsv', content: lines.join('\n') });
  await goTo(page, 'Sounds');
}
const lines = (page: Page) => page.locator('.sounds-table tbody tr');
const language = (page: Page, name: string) =>
  page.getByRole('group', { name }).getByRole('combobox');

test('a correspondence shows its counts, and is one click from its words', async ({ page }) => {
  await openSounds(page);
  await expect(lines(page).first().getByRole('cell')).toContainText(['t', 'ts', 'initial', '4']);
  await page.getByRole('searchbox').fill('ʦ');
  await expect(lines(page)).toHaveCount(1);
  const pairs = page.getByRole('region', { name: 'Word pairs' });
  await expect(pairs.getByRole('button')).toHaveText(['ten', 'tongue', 'toe', 'two']);
  await page.getByRole('searchbox').fill('d');
  await page.getByLabel('Single cases').check();
  await lines(page).filter({ hasText: 'initial' }).click();
  await expect(pairs.getByRole('button')).toHaveText(['day']);
  await expect(pairs.locator('.in-question')).toHaveText(['d', 't']);
  await expectAccessible(page);

  const { text } = await downloaded(page, page.getByRole('button', { name: 'CSV' }));
  expect(text).toMatch(/^t,ts,initial,4,[\d.]+,[\d.]+,ten; tongue; toe; two,1:2 4:5 7:8 10:11/m);
  await pairs.getByRole('button', { name: 'day' }).click();
  await expect(page).toHaveURL(/cognates$/);
});

test('sounds that are the same in both languages can be left out', async ({ page }) => {
  await openSounds(page);
  await page.getByLabel('Single cases').check();
  const same = lines(page).filter({ hasText: /^hh/ });
  await expect(same).toHaveCount(1);
  await page.getByLabel('Differences').check();
  await expect(same).toHaveCount(0);
  await expect(lines(page).filter({ hasText: /^ttsinitial/ })).toHaveCount(1);
});

test('the pair is changed, walked by keyboard, and kept over a reload', async ({ page }) => {
  await openSounds(page);
  await language(page, 'Second language').selectOption('Dutch');
  await page.getByRole('button', { name: 'Swap the languages' }).click();
  await expect(page.getByRole('columnheader').first()).toHaveText('Dutch');
  await page.getByLabel('Single cases').check();
  await lines(page).first().focus();
  await page.keyboard.press('ArrowDown');
  await expect(lines(page).nth(1)).toHaveAttribute('aria-current', 'true');
  await page.reload();
  await expect(language(page, 'First language')).toHaveValue('Dutch');
  await expect(lines(page).nth(1)).toHaveAttribute('aria-current', 'true');
});

test('patterns are found unasked, with the irregular word marked', async ({ page }) => {
  const swedish = Object.keys(SETS)
    .slice(0, 4)
    .map((concept, set) => [
      'Swedish',
      concept,
      ['t iː u', 't ɵ ŋ a', 't oː', 't v oː'][set],
      set + 1,
    ]);
  const tower = Object.entries({
    English: 't aʊ ə',
    German: 't ʊ r m',
    Dutch: 't oː r ə',
    Swedish: 't uː ɳ',
  });
  await openSounds(page, [
    ...ROWS,
    ...swedish,
    ...tower.map(([name, word]) => [name, 'tower', word, 9]),
  ]);
  await page.getByRole('tab', { name: 'Patterns across all' }).click();
  await expect(lines(page).first().getByRole('cell')).toHaveText([
    '1',
    '5',
    '1',
    't',
    'ts',
    't',
    't',
  ]);
  await expect(page.locator('.irregular')).toHaveText(['tʊrm▲']);
  await expectAccessible(page);
  const { text } = await downloaded(page, page.getByRole('button', { name: 'CSV' }));
  expect(text).toMatch(/^1,5,t,ts,t,t,[\d: ]+,24\r?$/m);
});

test('a language is first compared with the one that shares most sets with it', async ({
  page,
}) => {
  await openSounds(page, [ROWS[0], ['Basque', 'ten', 'h a m a r', 20], ...ROWS.slice(1)]);
  await expect(language(page, 'Second language')).toHaveValue('German');
});

test('with many languages a pattern is a tally, and each language has a row of words', async ({
  page,
}) => {
  const dialects = Array.from({ length: 9 }, (_, number) =>
    ROWS.map(([name, ...rest]) => [`${name} ${number}`, ...rest]),
  );
  await openSounds(page, dialects.flat());
  await page.getByRole('tab', { name: 'Patterns across all' }).click();
  await expect(lines(page).first().locator('.tally > span')).toHaveText(['t 18', 'ts 9']);
  await expect(page.locator('.sounds-words tbody tr')).toHaveCount(27);
  await expectAccessible(page);
});

test('languages without shared cognates say so', async ({ page }) => {
  await openSounds(page, [['Basque', 'ten', 'h a m a r', 20], ...ROWS]);
  await expect(page.getByText('No cognate set has words of both Basque and English')).toBeVisible();
});
