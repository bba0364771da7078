import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import {
  drop,
  expect,
  expectAccessible,
  goTo,
  open,
  openExample,
  test,
} from './support/workbench.ts';

const count = (page, name: string) =>
  page.locator('.counts > div').filter({ hasText: name }).locator('dd');

test('a dropped wordlist gives a summary, aligned sets and a tree with no further click, and nothing leaves the page', async ({
  page,
  context,
  site,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await open(page, 'public/example.tsv');
  await expect(count(page, 'Languages')).toHaveText('12');
  await expect(count(page, 'Concepts')).toHaveText('100');
  const matrix = page.getByRole('group', { name: /^Set / }).first();
  await expect(matrix.locator('.sound').first()).toBeVisible();
  const lengths = await matrix
    .locator('.sounds')
    .evaluateAll((rows) => rows.map((row) => row.children.length));
  expect(lengths.length).toBeGreaterThan(1);
  expect(new Set(lengths).size).toBe(1);
  await expect(page.getByRole('region', { name: 'Tree' }).locator('svg')).toContainText('Polish');
  await expectAccessible(page);
  expect(requests.length).toBeGreaterThan(0);
  const own = [`GET ${site}assets/`, `GET ${site}icon.svg`];
  expect(requests.filter((request) => !own.some((start) => request.startsWith(start)))).toEqual([]);
});

test('a file that is no wordlist gets its cause named, and the open project is untouched', async ({
  page,
}) => {
  await openExample(page);
  const address = page.url();
  const files = [
    { name: 'empty.tsv', content: '', cause: /empty\.tsv.*empty/ },
    {
      name: 'photo.png',
      content: Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13),
      cause: /photo\.png.*(image|binary)/,
    },
    {
      name: 'letter.txt',
      content: 'Dear colleague\nthank you for the words\n',
      cause: /letter\.txt/,
    },
  ];
  for (const { cause, ...file } of files) {
    await drop(page, file);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
    await page.keyboard.press('Escape');
  }
  expect(page.url()).toBe(address);
  await expect(count(page, 'Languages')).toHaveText('12');
});

test('detection shows its progress and can be cancelled', async ({ page }) => {
  const [header, ...rows] = readFileSync('public/example.tsv', 'utf8')
    .split('\n')
    .filter((line) => /^\w/.test(line));
  const copies = Array.from({ length: 50 }, (_, copy) =>
    rows.map((row) => row.replace(/^(\d+)\t(\w+)/, `${copy + 100}$1\t$2${copy}`)),
  );
  await drop(page, { name: 'large.tsv', content: [header, ...copies.flat()].join('\n') });
  const job = page
    .locator('.job')
    .filter({ has: page.getByRole('progressbar', { name: 'Detecting cognates' }) });
  await job.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('There are no cognate sets yet')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(count(page, 'Languages')).toHaveText('600');
});

test('a project is listed on the start screen, and a reload returns to the same screen', async ({
  page,
}) => {
  await expectAccessible(page);
  await openExample(page);
  await goTo(page, 'Trees');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Trees' })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: 'Etymon' }).click();
  await expect(page.getByRole('row', { name: /example/ })).toContainText('forms');
});

test('the built site works from a sub-path of a static server', async ({ page }) => {
  const server = createServer(sirv('dist', { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/site/`);
    await openExample(page);
    await expect(page.getByRole('region', { name: 'Tree' }).locator('svg')).toContainText('Polish');
  } finally {
    server.close();
  }
});
