import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { dataPath, lacksData } from '../test/support/outside.ts';
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  goTo,
  open,
  settled,
  test,
} from './support/workbench.ts';

const WIDE = {
  name: 'wide.csv',
  content: `Meaning,German,COG,English,COG,Swedish,COG
hand,hant,1,hænd,1,hand,1
woman,fraʊ,1,wʊmən,2,kvina,3
know,"kɛnən, vɪsən","1, 2",nəʊ,1,veːta (a fact),2
`,
};

/** Nothing in it says which of its columns is what. */
const UNHEADED = {
  name: 'field notes.tsv',
  content: ['hand', 'water', 'fire', 'stone']
    .flatMap((gloss, concept) =>
      ['Upper', 'Middle', 'Lower', 'Coast'].map(
        (village, at) =>
          `${village}\t${gloss}\t${'ptkm'[concept]}${'aɛɔə'[at]}ŋa\t${at < 2 ? 'A' : 'B'}`,
      ),
    )
    .join('\n'),
};

const counts = (page: Page) => page.locator('.counts dd');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const readAs = (page: Page) => page.getByRole('dialog').getByRole('status');

test('a clear wide table opens with no question, and its reading can be changed after a reload', async ({
  page,
}) => {
  await open(page, WIDE);
  await expect(counts(page)).toHaveText(['3', '3', '10', '6']);
  await page.reload();
  const panel = page.getByRole('region', { name: 'What was read' });
  await expect(panel).toContainText('wide.csv was read as a table with languages in columns');
  await button(page, 'Check or change how').click();
  await expect(page.getByLabel('Column C', { exact: true })).toHaveValue('cognates');
  await expectAccessible(page);
  await page.getByLabel('Cognate codes').selectOption('global');
  await expect(readAs(page)).toContainText('10 forms and 3 cognate sets');
  await page.getByLabel('Split cells at').fill('none');
  await expect(readAs(page)).toContainText('9 forms');
  await button(page, 'Open as a new project').click();
  await expect(counts(page)).toHaveText(['3', '3', '9', '3']);
  await page.getByRole('link', { name: 'Etymon' }).click();
  await expect(page.getByRole('row', { name: /wide/ })).toHaveCount(2);
});

test('an ambiguous table is shown first, and its columns can be corrected', async ({ page }) => {
  await drop(page, UNHEADED);
  await expect(page.getByRole('dialog')).toContainText('Column A was taken for the languages');
  await expect(readAs(page)).toContainText('4 languages, 4 concepts, 16 forms and 0 cognate sets');
  await page.getByLabel('Column D', { exact: true }).selectOption('cognates');
  await expect(readAs(page)).toContainText('8 cognate sets');

  await page.getByLabel('Column A', { exact: true }).selectOption('other');
  await expect(page.getByRole('alert')).toContainText('No column is known to hold the languages');
  await expect(button(page, 'Open')).toBeDisabled();
  await page.getByLabel('Column A', { exact: true }).selectOption('language');
  await button(page, 'Open').click();
  await expect(counts(page)).toHaveText(['4', '4', '16', '8']);
});

test('pasted cells open', async ({ page }) => {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, 'Gloss\tFinnish\tEstonian\r\nwater\tʋesi\tvesi\r\nfish\tkɑlɑ\tkala\r\n');
  await expect(counts(page).nth(2)).toHaveText('4');
});

test('a second list is added with its problems, undone, or opened beside the first', async ({
  page,
}) => {
  await open(page, WIDE);
  const content = 'ID\tDOCULECT\tCONCEPT\tIPA\n1\tDutch\thand\thɑnt\n1\tDutch\tfoot\tvut\n';
  const more = { name: 'dutch.tsv', content };
  await drop(page, more);
  await expect(page.getByRole('dialog')).toContainText('1 concept in common, 1 new');
  await expectAccessible(page);
  await button(page, 'Add to this project').click();
  await expect(counts(page)).toHaveText(['4', '4', '12', '6']);
  await goTo(page, 'Data');
  await page.getByRole('tab', { name: 'Problems' }).click();
  const problem = page.getByRole('listitem').filter({ hasText: 'The ID 1 was used before' });
  await problem.getByRole('button', { name: 'Show 1 row' }).click();
  await expect(page.getByRole('grid')).toContainText('vut');
  await page.keyboard.press('Control+z');
  await expect(problem).toHaveCount(0);

  await drop(page, more);
  await page.keyboard.press('Escape');
  await drop(page, more);
  await button(page, 'Open as a new project').click();
  await expect(counts(page).nth(2)).toHaveText('2');
  await page.getByRole('link', { name: 'Etymon' }).click();
  await expect(page.getByRole('row', { name: /wide/ })).toContainText('10 forms');
});

test('a table of languages, a tree and a profile go to the open project', async ({ page }) => {
  await open(page, WIDE);
  const content = 'Name;Latitude;Longitude\nGerman;51,5;10\nEnglish;52;-1\n';
  await drop(page, { name: 'places.csv', content });
  await expect(page.getByRole('dialog')).toContainText('languages gets LATITUDE and LONGITUDE');
  await button(page, 'Add to this project').click();
  await goTo(page, 'Data');
  await page.getByRole('tab', { name: 'Languages' }).click();
  await expect(page.getByRole('grid')).toContainText('51.5');

  await drop(page, { name: 'west.nwk', content: '((German,English),(Swedish,Gothic));' });
  await expect(page.getByRole('dialog')).toContainText('3 of 4 leaves');
  await button(page, 'Add to this project').click();
  await expect(page.locator('.trees svg').getByText('Gothic')).toBeVisible();

  await drop(page, { name: 'sounds.tsv', content: 'Grapheme\tIPA\nh\tx\n' });
  await expect(page.getByRole('tab', { name: 'Orthography' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await expect(page.getByRole('grid')).toContainText('x');
});

test('a distance matrix gives a tree', async ({ page }) => {
  const content = '3\nAlpha 0 0.2 0.6\nBeta 0.2 0 0.5\nGamma 0.6 0.5 0\n';
  await drop(page, { name: 'three.dst', content });
  await expect(page.locator('.trees svg').getByText('Gamma')).toBeVisible();
});

test('an exported workbook opens again', async ({ page }) => {
  await open(page, WIDE);
  await goTo(page, 'Export');
  await page.getByLabel('Languages in columns').check();
  const card = page.getByRole('region', { name: 'Spreadsheet' });
  const { name, bytes } = await downloaded(page, card.getByRole('button', { name: /Download/ }));
  await page.getByRole('link', { name: 'Etymon' }).click();
  await open(page, { name, content: bytes });
  await expect(page.getByText('a workbook that Etymon wrote')).toBeVisible();
  await expect(counts(page)).toHaveText(['3', '3', '10', '6']);
});

test('reading can be cancelled', async ({ page }) => {
  await page.evaluate(() => {
    const rows = Array.from({ length: 1e6 }, (_, row) => `L${row % 999}\tc${row % 1000}\tpa${row}`);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`DOCULECT\tCONCEPT\tIPA\n${rows.join('\n')}`], 'large.tsv'));
    const watch = new MutationObserver(() =>
      document.querySelector<HTMLElement>('.job button')?.click(),
    );
    watch.observe(document.body, { childList: true, subtree: true });
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    return new Promise<void>((done) => {
      let wasShown = false;
      new MutationObserver(() => {
        if (document.querySelector('.job')) wasShown = true;
        else if (wasShown) done(watch.disconnect());
      }).observe(document.body, { childList: true, subtree: true });
    });
  });
  await open(page, WIDE);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('link', { name: 'Etymon' }).click();
  await expect(page.getByRole('row', { name: /forms/ })).toHaveCount(1);
});

test.describe('public data', () => {
  test.skip(lacksData());

  test('a CLDF dataset opens from its address', async ({ page }) => {
    const files = sirv(dataPath('cldf'), {
      dev: true,
      setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
    });
    const server = createServer(files).listen(0, '127.0.0.1');
    await once(server, 'listening');
    try {
      const address = `http://127.0.0.1:${server.address().port}/birchallchapacuran/`;
      await page.getByLabel('Address of a file').fill(address);
      await button(page, 'Open from URL').click();
      await settled(page);
      await expect(counts(page)).toHaveText(['10', '125', '1,037', '285']);
    } finally {
      server.close();
    }
  });

  test('Concepticon and Glottolog are kept wherever they are dropped', async ({ page }) => {
    await drop(
      page,
      ['classification.nex', 'languages.csv'].map((name) => dataPath('glottolog/5.1', name)),
    );
    await expect(page.getByText('Glottolog is kept for all your projects')).toBeVisible();
    await open(page, WIDE);
    await drop(
      page,
      ['concepticon.tsv', 'map-en.tsv'].map((name) => dataPath('concepticon', name)),
    );
    await expect(page.getByRole('tabpanel')).toContainText('WOMAN');
    await goTo(page, 'Trees');
    await page.getByRole('tab', { name: 'Glottolog' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('swed1254');
  });
});
