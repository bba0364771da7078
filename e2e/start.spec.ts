import { expect, expectAccessible, goTo, openExample, test } from './support/workbench.ts';

test('a project is listed on the start screen, and a reload returns to the same screen', async ({
  page,
}) => {
  await expectAccessible(page);
  await openExample(page);
  await goTo(page, 'Trees');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Trees' })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: 'Etymon' }).click();
  await expect(page.getByRole('row', { name: /example/ })).toContainText('forms');
});
