import type { Page } from '@playwright/test';
import { downloaded, goTo } from './workbench.ts';

export const wordRow = (page: Page, language: string, form = '') =>
  page.getByRole('row').filter({ has: page.getByTitle(language, { exact: true }), hasText: form });

export const conceptTitle = (page: Page) => page.getByRole('heading', { level: 1 });

export async function review(page: Page) {
  await goTo(page, 'Cognates');
  await page.getByRole('grid').waitFor();
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Searches with `/`, or with `x` for a set to join, and takes the first that is found. */
export async function find(page: Page, text: string, key = '/') {
  await page.keyboard.press(key);
  await page.getByRole('combobox', { name: 'Search' }).waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

/** The rows of the TSV export, by their ID. */
export async function exportedRows(page: Page) {
  await goTo(page, 'Export');
  const { text } = await downloaded(
    page,
    page.getByRole('button', { name: 'Download LingPy TSV' }),
  );
  const [header, ...rows] = text
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  return Object.fromEntries(
    rows.map((row) => [row[0], Object.fromEntries(header.map((name, at) => [name, row[at]]))]),
  );
}
