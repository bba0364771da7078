import type { Page } from '@playwright/test';
import { randomBelow, randomStream } from '../src/core/statistics/random.ts';
import { downloaded, expect, expectAccessible, goTo, open, test } from './support/workbench.ts';

/** Four families of three dialects. East has half its words from North, with f for p. */
function list() {
  const random = randomStream(1);
  const pick = (sounds: string) => sounds[randomBelow(random, sounds.length)];
  const word = () => [1, 2, 3].map(() => pick('ptkbdmnlrs') + pick('aeiou')).join('');
  const [North, own, South, West] = [1, 2, 3, 4].map(() => Array.from({ length: 30 }, word));
  const East = own.map((each, concept) =>
    concept < 15 ? North[concept].replaceAll('p', 'f') : each,
  );
  const families = Object.entries({ North, East, South, West });
  const rows = [1, 2, 3].flatMap((dialect) =>
    families.flatMap(([family, words], at) =>
      words.map((each, concept) => {
        const form = concept > 0 && random() < 0.15 ? word() : each;
        return [`${family} ${dialect}`, `c${concept}`, form, family, 10 * at + dialect, 25 * at];
      }),
    ),
  );
  const header = ['DOCULECT', 'CONCEPT', 'IPA', 'FAMILY', 'LATITUDE', 'LONGITUDE'];
  const lines = [header, ...rows, ['Scrap', 'c0', 'mama', '', '', '']];
  return { name: 'list.tsv', content: lines.map((row) => row.join('\t')).join('\n') };
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heatMap = (page: Page) => page.getByRole('application', { name: /^Distances of 13/ });

async function show(page: Page, screen: string, tab: string) {
  await goTo(page, screen);
  await page.getByRole('tab', { name: tab }).click();
}

async function name(page: Page, first: string, second: string) {
  await page.getByLabel('First language').fill(first);
  await page.getByLabel('Second language').fill(second);
}

test('the heat map is in tree order, and a pair shows its words and scores', async ({ page }) => {
  await open(page, list());
  await show(page, 'Trees', 'Distances');
  await expect(page.getByText('13 languages in tree order')).toBeVisible();
  const rows = await page.locator('.heat-map text[text-anchor=end]').allTextContents();
  const families = rows.slice(0, 12).map((each) => each.split(' ')[0]);
  expect(families.filter((family, at) => family !== families[at - 1])).toHaveLength(4);

  const { width } = (await heatMap(page).boundingBox())!;
  await heatMap(page).click({ position: { x: width / 26, y: (3 * width) / 26 } });
  await expect(page.getByLabel('First language')).toHaveValue(rows[1]);
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('First language')).toHaveValue(rows[2]);

  await name(page, 'North 1', 'East 1');
  const panel = page.locator('.distances-pair');
  await expect(panel).toContainText('30 shared concepts');
  await expect(
    panel.getByRole('img', { name: /scores of words of the same meaning/ }),
  ).toBeVisible();
  const matrix = await downloaded(page, button(page, 'TSV'));
  const [header, ...lines] = matrix.text.split('\n').map((line) => line.split('\t'));
  const written = lines.find(([language]) => language === 'North 1')![header.indexOf('East 1')];
  expect(Number(await panel.locator('strong').textContent())).toBeCloseTo(Number(written), 3);
  const words = await downloaded(page, panel.getByRole('button', { name: 'CSV' }));
  expect(words.text.trim().split('\n')).toHaveLength(31);
  const figure = await downloaded(
    page,
    page.locator('.heat-map').getByRole('button', { name: 'SVG' }),
  );
  expect(figure.text).toMatch(/<image[^>]+data:image\/png.*North 1/s);
  await expectAccessible(page);

  await name(page, 'North 1', 'Scrap');
  await expect(panel).toContainText('No distance');
});

test('related families are listed and drawn on the map', async ({ page }) => {
  await open(page, list());
  await show(page, 'Trees', 'Family pairs');
  await button(page, 'Test the families').click();
  await expect(page.locator('tr.related').getByRole('button')).toHaveText(['East', 'North']);
  await expect(page.getByRole('region', { name: 'Map' })).toBeVisible();
  const { text } = await downloaded(page, button(page, 'CSV'));
  expect(text).toMatch(/^East,North,30,.*,true/m);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('tr.related')).toHaveCount(1);
});

test('a matrix is trained, saved, opened again and used for distances', async ({ page }) => {
  await open(page, list());
  await show(page, 'Sounds', 'Similarities');
  await expect(page.getByRole('img', { name: /PMI scores of the sounds/ })).toBeVisible();
  await page.getByLabel('Sounds to plot').selectOption('vowels');
  await expect(page.getByRole('img', { name: /close together/ }).locator('text')).toHaveCount(7);
  await expectAccessible(page);

  const shipped = await downloaded(page, button(page, 'TSV'));
  await button(page, 'Train on this list').click();
  await expect(page.getByText(/^From \d+ pairs of words/)).toBeVisible();
  const trained = await downloaded(page, button(page, 'TSV'));
  expect(trained.text).not.toBe(shipped.text);

  const chooser = page.locator('.similarity-panes input[type=file]');
  const choose = (buffer: Buffer) =>
    chooser.setInputFiles({ name: 'mine.tsv', mimeType: 'text/plain', buffer });
  await choose(Buffer.from('not\ta matrix'));
  await expect(page.getByText(/no PMI matrix/)).toBeVisible();
  await choose(trained.bytes);
  await expect(page.getByLabel('PMI matrix').locator('option:checked')).toHaveText('mine.tsv');

  await show(page, 'Trees', 'Distances');
  await name(page, 'North 1', 'East 1');
  await button(page, 'Measure again').click();
  await expect(page.locator('.distances-pair')).toContainText('dERC/PMI');
});
