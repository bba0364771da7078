import { dataPath, lacksData } from '../test/support/outside.ts';
import { conceptTitle, exportedRows, find, press, review, wordRow } from './support/review.ts';
import {
  expect,
  expectAccessible,
  goTo,
  open,
  openExample,
  settled,
  test,
} from './support/workbench.ts';

test.describe('a real list', () => {
  test.skip(lacksData());
  test.beforeEach(async ({ page }) => {
    await open(page, dataPath('cognates/list2012/GER.tsv'));
  });

  /** The same decisions are made by keyboard and by mouse. */
  async function expectDecisionsExported(page) {
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute(
      'title',
      /Confirmed ‘belly’/,
    );
    await page.reload();
    await expect(conceptTitle(page)).toHaveText('big');
    const rows = await exportedRows(page);
    expect(rows[1]).toMatchObject({ COGID: '1', COGID_BY: 'person' });
    expect([rows[11].ALIGNMENT, rows[12].ALIGNMENT]).toEqual(['a sː k a -', 'a s k - a']);
    expect(rows[9]).toMatchObject({ COGID: '183', COGID_BY: 'person' });
    expect(rows[13]).toMatchObject({ COGID: '183', COGID_DOUBT: 'yes' });
    expect(rows[15]).toMatchObject({ COGID: '-5', NOTE: 'late loan?' });
    expect(rows[20]).toMatchObject({ COGID: '4', COGID_BY: 'person' });
    expect([25, 28, 29].map((id) => rows[id].COGID)).toEqual(['7', '7', '7']);
    expect(rows[23]).toMatchObject({ IPA: 'bɛlɪʃ', TOKENS: 'b ɛ l ɪ ʃ', COGID: '8' });
    expect(rows[33]).toMatchObject({ COGID: '12', COGID_BY: '' });
  }

  test('is reviewed by keyboard alone, and every decision is in the export after a reload', async ({
    page,
  }) => {
    await page.getByRole('link', { name: 'Cognates' }).press('Enter');
    await expect(page.getByRole('grid')).toBeFocused();
    // Keys are typed ahead, with no waiting for the screen.
    await press(page, 'Enter');
    await find(page, 'Icelandic ashes');
    await press(page, 'a ArrowRight ArrowRight ArrowRight - Backspace -');
    await expect(wordRow(page, 'Icelandic')).toContainText('ask–a');
    await press(page, 'i i Escape');
    await find(page, 'English ashes');
    await press(page, 'Space');
    await find(page, 'Dutch ashes');
    await press(page, 'Space n');
    await find(page, 'Dutch ashes');
    await press(page, 'd Enter');
    await find(page, 'Dutch bast');
    await find(page, 'Dutch bark');
    await press(page, '1');
    await find(page, 'German bark');
    await press(page, 'l c');
    await page.keyboard.type('late loan?');
    await press(page, 'Enter PageDown');
    await find(page, 'Swedish maːge');
    await press(page, 'm 1 u Control+z');
    await find(page, 'English belly');
    await press(page, 'e');
    await expect(page.getByLabel('Form', { exact: true })).toBeFocused();
    await press(page, 'End Shift+S Control+Space Enter Enter');
    await expectDecisionsExported(page);
  });

  test('is reviewed by mouse, with the same outcome', async ({ page }) => {
    const click = (name) => page.getByRole('button', { name }).first().click();
    await review(page);
    await click(/^Confirm/);
    await expect(conceptTitle(page)).toHaveText('ashes');
    await wordRow(page, 'Icelandic').locator('.sound').nth(3).dblclick();
    await click(/^Add gap/);
    await click(/^Done/);
    await wordRow(page, 'English').click();
    await wordRow(page, 'Dutch').click({ modifiers: ['ControlOrMeta'] });
    await expect(wordRow(page, 'Dutch')).toHaveAttribute('aria-selected', 'true');
    await wordRow(page, 'Dutch').dragTo(page.getByRole('button', { name: '+ new' }));
    await expect(wordRow(page, 'English')).toHaveAttribute('data-set', '183');
    await click(/^Doubtful/);
    await click('Next concept');
    await expect(conceptTitle(page)).toHaveText('bark');
    await wordRow(page, 'Dutch').dragTo(wordRow(page, 'Swedish'));
    await expect(wordRow(page, 'Dutch')).toHaveAttribute('data-set', '4');
    await wordRow(page, 'German').click();
    await click(/^Loan/);
    await click(/^Edit/);
    await page.getByLabel('Comment').fill('late loan?');
    await click(/belly/);
    await page.locator('[data-set="9"] .set-label').dragTo(wordRow(page, 'German'));
    await expect(wordRow(page, 'Swedish', 'maːge')).toHaveAttribute('data-set', '7');
    await wordRow(page, 'English').locator('.form').dblclick();
    await page.getByLabel('Form', { exact: true }).press('End');
    await click('IPA palette');
    await page.getByRole('button', { name: 'ʃ', exact: true }).click();
    await click(/^Keep/);
    await click(/^Confirm/);
    await expectDecisionsExported(page);
  });

  test('gets suggestions in a column of their own, which are settled one by one', async ({
    page,
  }) => {
    await review(page);
    await page.getByRole('button', { name: 'Detect cognates…' }).click();
    await page.getByRole('button', { name: 'Detect', exact: true }).click();
    await page.getByRole('tab', { name: 'Compare' }).click();
    const open = page.getByText(/\d+ open differences/);
    const count = Number.parseInt(await open.innerText());
    await page.locator('.pick-list button').first().click();
    await expect(page.getByText(/^AUTO_COGID puts it/)).toBeVisible();
    await expectAccessible(page);
    await press(page, 'k k');
    await expect(open).toContainText(`${count - 2} open`);
    await press(page, 't');
    await expect(open).toContainText(`${count - 3} open`);
    await page.getByRole('button', { name: 'Scores…' }).click();
    await expect(page.getByRole('row', { name: /B-cubed, per concept/ })).toContainText(
      /0\.[89]\d\d$/,
    );
    await press(page, 'Escape');
    const rows = Object.values(await exportedRows(page));
    expect(rows.filter((row) => row.COGID_BY === 'person')).toHaveLength(3);
    expect(new Set(rows.map((row) => row.AUTO_COGID_BY))).toEqual(new Set(['auto']));
  });
});

test.describe('the example', () => {
  test.beforeEach(async ({ page }) => {
    await openExample(page);
    await review(page);
  });

  test('previews a threshold without changing anything, and a re-run spares decisions', async ({
    page,
  }) => {
    await find(page, 'dog');
    const sets = page.getByRole('group', { name: 'Sets' }).getByRole('button');
    await expect(conceptTitle(page)).toHaveText('dog');
    const before = await sets.allInnerTexts();
    await page.getByRole('slider').fill('0.05');
    await expect.poll(() => sets.count()).toBeGreaterThan(before.length);
    await press(page, 'Escape');
    await expect.poll(() => sets.allInnerTexts()).toEqual(before);
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute(
      'title',
      /Detected cognates/,
    );

    await page.getByRole('grid').press('k');
    await press(page, 'PageDown');
    await page.getByRole('slider').fill('0.05');
    await page.getByRole('button', { name: /Use for all unreviewed/ }).click();
    await expect(page.getByRole('button', { name: /New set/ })).toBeVisible();
    await page.getByRole('grid').press('PageUp');
    await expect(conceptTitle(page)).toHaveText('dog');
    expect(await sets.allInnerTexts()).toEqual(before);
  });

  test('links a word to a set of another concept, and keeps the notes of its old one', async ({
    page,
  }) => {
    await find(page, 'English dog');
    await press(page, 'n');
    await page.getByRole('tab', { name: 'Set notes' }).click();
    await page.getByLabel(/^Note on set/).fill('origin unknown');
    await page.getByRole('grid').focus();
    await find(page, 'German hand', 'x');
    await expect(wordRow(page, 'German', '‘hand’')).toBeVisible();
    await page.getByRole('button', { name: '1 emptied set' }).click();
    await expect(page.getByRole('dialog')).toContainText('origin unknown');
  });

  test('works through the queue, and shows why, and where a set is', async ({ page }) => {
    await page.getByRole('tab', { name: 'Queue' }).click();
    const first = page.locator('.pick-list button').first();
    await first.click();
    await expect(first).toHaveAttribute('aria-current', 'true');
    const doubted = await first.innerText();
    await expect(page.getByText('runner-up')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'k');
    await expect(first).not.toHaveText(doubted, { useInnerText: true });
    await expect(first).toHaveAttribute('aria-current', 'true');
    await page.getByRole('tab', { name: 'Tree' }).click();
    await expect(page.getByText(/Set \d+ is in \d+ language/)).toBeVisible();
    await page.getByRole('tab', { name: 'Map' }).click();
    await expect(page.getByRole('region', { name: 'Evidence' }).locator('svg')).toContainText(
      'Set',
    );
  });

  test('says that the tree is out of date after an edit, and the overview renews it', async ({
    page,
  }) => {
    await find(page, 'German hand');
    await press(page, 'n');
    await goTo(page, 'Trees');
    await expect(page.getByText(/^Out of date/)).toBeVisible();
    await goTo(page, 'Overview');
    await settled(page);
    await goTo(page, 'Trees');
    await expect(page.getByRole('button', { name: 'Copy as command' })).toBeVisible();
    await expect(page.getByText(/^Out of date/)).toHaveCount(0);
  });
});

test('morphemes are judged and aligned one by one', async ({ page }) => {
  const content = [
    'ID\tDOCULECT\tCONCEPT\tTOKENS\tCOGIDS',
    '1\tGerman\tglove\th a n t + ʃ uː\t1 2',
    '2\tDutch\tglove\tɦ ɑ n t + s x u n\t1 3',
    '3\tSwedish\tglove\th a n + s k ɛ\t1 4',
    '4\tGerman\thand\th a n t\t1',
  ].join('\n');
  await open(page, { name: 'gloves.tsv', content });
  await review(page);
  await wordRow(page, 'Dutch', '2/2').click();
  await press(page, '2 a i Escape');
  await expect(wordRow(page, 'German', '2/2').locator('.ignored')).toHaveCount(1);
  const rows = await exportedRows(page);
  expect(rows[2]).toMatchObject({ COGIDS: '1 2', COGIDS_BY: 'person' });
  expect(rows[2].ALIGNMENT).toBe('ɦ ɑ n t + ( s ) x u n');
});
