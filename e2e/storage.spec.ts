import { conceptTitle, find, press, review, wordRow } from './support/review.ts';
import { serve } from './support/serve.ts';
import { downloaded, drop, expect, goTo, openExample, settled, test } from './support/workbench.ts';

const undoButton = (page) => page.getByRole('button', { name: 'Undo' });

async function markAsLoan(page, language: string) {
  await find(page, `${language} hand`);
  await press(page, 'l');
  await expect(wordRow(page, language)).toContainText('loan');
}

test('a tab that is killed in mid-edit loses neither its edits, its history nor what was being typed', async ({
  page,
  context,
}) => {
  await openExample(page);
  await review(page);
  await markAsLoan(page, 'German');
  await press(page, 'Space c');
  await page.keyboard.type('half a thou');
  await expect(page.getByLabel('Comment')).toHaveValue('half a thou');
  const address = page.url();
  const devtools = await context.newCDPSession(page);
  await Promise.all([
    page.waitForEvent('crash'),
    Promise.race([devtools.send('Page.crash').catch(() => {}), page.waitForEvent('crash')]),
  ]);

  const again = await context.newPage();
  await again.goto(address);
  await expect(conceptTitle(again)).toHaveText('hand');
  await expect(wordRow(again, 'German')).toContainText('loan');
  await expect(wordRow(again, 'German')).toHaveAttribute('aria-selected', 'true');
  await expect(again.getByLabel('Comment')).toHaveValue('half a thou');
  await press(again, 'Escape Control+z');
  await expect(wordRow(again, 'German')).not.toContainText('loan');
});

test('when storage is full the page says so, download works, and saving resumes once there is room', async ({
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(site).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openExample(page);
  await review(page);
  await markAsLoan(page, 'Dutch');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const file = await downloaded(page, page.getByRole('button', { name: 'Download the project' }));

  // Opening something else would lose the work, and is refused.
  await drop(page, { name: file.name, content: file.bytes });
  await expect(page.getByText(/Download it and close it before/)).toBeVisible();

  const elsewhere = await (await context.browser()!.newContext()).newPage();
  await elsewhere.goto(site);
  await elsewhere.getByRole('button', { name: 'Open the example' }).waitFor();
  await drop(elsewhere, { name: file.name, content: file.bytes });
  await expect(undoButton(elsewhere)).toHaveAttribute('title', /Marked Dutch .* as borrowed/);
  await elsewhere.context().close();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(wordRow(page, 'Dutch')).toContainText('loan');
});

test('two tabs follow each other, and neither overwrites the other', async ({ page, context }) => {
  await openExample(page);
  await review(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await second.getByRole('grid').waitFor();
  await markAsLoan(page, 'German');
  await expect(undoButton(second)).toHaveAttribute('title', /Marked German/);
  await markAsLoan(second, 'Dutch');
  await expect(wordRow(page, 'Dutch')).toContainText('loan');
  await second.close();
  await page.reload();
  await expect(page.getByRole('row').filter({ hasText: 'loan' })).toHaveCount(2);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site works with its server gone', async ({ page }) => {
    const { url, stop } = await serve();
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await stop();
    await expect(fetch(url)).rejects.toThrow('fetch failed');
    await page.reload();
    await openExample(page);
    await review(page);
    await markAsLoan(page, 'German');
    await goTo(page, 'Export');
    const { text } = await downloaded(
      page,
      page.getByRole('button', { name: 'Download BEAST XML' }),
    );
    expect(text).toContain('BinaryCovarion');
    await goTo(page, 'Overview');
    await settled(page);
  });
});
