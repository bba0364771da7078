import type { Page } from '@playwright/test';
import { RELEASE } from '../test/glottolog/release.ts';
import { splitsOf, treeOf } from '../test/trees/support.ts';
import { downloaded, drop, expect, expectAccessible, goTo } from './support/workbench.ts';
import { open, openExample, test } from './support/workbench.ts';

const ROMANCE = ['French', 'Italian', 'Portuguese', 'Spanish'];
// The judgements pair Amba with Cela, and the made-up release pairs it with Boro.
const LANGUAGES = ['Amba', 'Boro', 'Cela', 'Tongo', '<b>Far</b> & Away'];
const SETS = ['ababc', 'ababc', 'ababc', 'ababa', 'aaaab', 'abcde'];
const WORDS = SETS.flatMap((sets, concept) =>
  LANGUAGES.map(
    (name, at) => `${name}\tc${concept}\tp${sets[at]}\t${concept}${sets.charCodeAt(at)}`,
  ),
);

const view = (page: Page) => page.getByRole('application');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();
const newick = async (page: Page) => (await downloaded(page, button(page, 'Newick'))).text;

async function openWords(page: Page) {
  const content = ['DOCULECT\tCONCEPT\tIPA\tCOGID', ...WORDS].join('\n');
  await open(page, { name: 'river.tsv', content });
  await goTo(page, 'Trees');
}

async function find(page: Page, name: string) {
  await page.getByRole('searchbox', { name: 'Find a language' }).fill(name);
  await page.keyboard.press('Enter');
}

test('a tree is bootstrapped, searched, collapsed, re-rooted and kept', async ({ page }) => {
  await openExample(page);
  await goTo(page, 'Trees');
  await page.getByLabel('Bootstrap replicates').fill('20');
  await button(page, 'Build tree').click();
  await expect(page.getByLabel('Supports')).toBeVisible();
  expect(splitsOf(treeOf(await newick(page)))).toContain(ROMANCE.join(' '));
  await expectAccessible(page);

  await find(page, 'span');
  const status = page.locator('.tree-view > .toolbar > output');
  await expect(status).toContainText('Spanish');
  await view(page).press('ArrowLeft');
  await expect(status).toContainText(/languages: .*Spanish.*support \d+%/);
  await view(page).press('Enter');
  await expect(view(page).getByText('Spanish', { exact: true })).toBeHidden();
  await button(page, 'Expand all').click();
  await expect(view(page).getByText('Spanish', { exact: true })).toBeVisible();

  await find(page, 'Dutch');
  await button(page, 'Root here').click();
  await expect.poll(() => newick(page)).toMatch(/,Dutch:[\d.]+\);\n$/);
  await page.getByLabel('Shape').selectOption('radial');
  const figure = await downloaded(page, button(page, 'SVG'));
  for (const name of ROMANCE) expect(figure.text).toContain(`>${name}<`);
  expect(figure.text).not.toMatch(/var\(--|NaN/);
  await page.reload();
  await expect(page.getByLabel('Shape')).toHaveValue('radial');
  expect(await newick(page)).toMatch(/,Dutch:[\d.]+\);\n$/);

  await button(page, 'Choose languages…').click();
  await page.getByRole('checkbox', { name: /^Romance/ }).check();
  await expect(page.getByText('4 languages chosen')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await button(page, 'Build tree').click();
  await expect(view(page)).toHaveAccessibleName('Tree of 4 languages');
});

test('a network has delta scores, and its files keep names as text', async ({ page }) => {
  await openWords(page);
  await button(page, 'Build network').click();
  await expect(view(page)).toHaveAccessibleName('Network of 5 languages');
  await expectAccessible(page);
  const figure = await downloaded(page, button(page, 'SVG'));
  await page.emulateMedia({ colorScheme: 'dark' });
  expect((await downloaded(page, button(page, 'SVG'))).text).toBe(figure.text);
  expect(figure.text).toContain('&lt;b&gt;Far&lt;/b&gt; &amp; Away');
  expect((await downloaded(page, button(page, 'NEXUS'))).text).toContain("'<b>Far</b> & Away'");
  expect((await downloaded(page, button(page, 'CSV'))).text).toMatch(/^Amba,0[\d.]*\r?$/m);
});

test('dropped Glottolog files are matched, settled and compared with', async ({ page }) => {
  await openWords(page);
  await tab(page, 'Glottolog');
  const files = Object.entries(RELEASE).map(([name, content]) => ({ name, content }));
  await drop(page, files, page.locator('.trees .file-drop'));
  await expect(page.getByText('3 of 5 languages matched, and 2 left')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Tongo/ })).toContainText('2 namesakes');
  await expectAccessible(page);
  await button(page, 'Choose the match of Tongo').click();
  await page.getByRole('button', { name: /^Tongo \(West\)/ }).click();
  await expect(page.getByText('4 of 5 languages matched, and 1 left')).toBeVisible();

  await tab(page, 'Comparison');
  await expect(page.getByText('Generalized quartet distance: 1.0000')).toBeVisible();
  await expect(button(page, 'Upper (2)')).toBeVisible();
  await expectAccessible(page);
});

test('Glottolog is downloaded only on request, and once', async ({ page }) => {
  const asked: string[] = [];
  let isDown = true;
  await page.route('https://**/*', (route) => {
    const name = route.request().url().split('/').at(-1) as keyof typeof RELEASE;
    asked.push(name);
    const headers = { 'Access-Control-Allow-Origin': '*' };
    return route.fulfill(isDown ? { status: 503, headers } : { body: RELEASE[name], headers });
  });
  await openWords(page);
  await tab(page, 'Glottolog');
  const download = button(page, 'Download Glottolog 5.1');
  await expect(download).toBeVisible();
  expect(asked).toEqual([]);
  await download.click();
  await expect(page.getByText(/answered with status 503/)).toBeVisible();
  await expect.poll(() => asked.length).toBe(2);
  isDown = false;
  await download.click();
  await expect(page.getByText('3 of 5 languages matched')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Glottolog 5.1' })).toBeVisible();
  expect(asked.slice(2).sort()).toEqual(Object.keys(RELEASE).sort());
});
