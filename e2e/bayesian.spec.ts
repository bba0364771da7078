import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  goTo,
  openExample,
  test,
} from './support/workbench.ts';

const configOf = (page: Page) => page.getByRole('textbox', { name: 'Config text' });
const shown = (page: Page) => page.getByRole('region', { name: 'The analysis' });
const view = (page: Page, name: string) => shown(page).getByRole('tab', { name }).click();
const unfold = (page: Page, name: string) => page.locator('summary', { hasText: name }).click();
const save = async (page: Page, name: string) => {
  await page.locator('.analysis[aria-busy=false]').waitFor();
  return downloaded(page, page.getByRole('button', { name }));
};

const TABLE = 'language,tone,order,case\nAa,1,a,x\nBe,1,b,y\nCe,2,b,y\nDe,2,c,?\n';
const CONFIG =
  '# Mine\n[admin]\nbasename = mine\nembed_data = yes\n\n[model m]\nmodel = mk\ndata = ./data/table.csv\n';

test('the form and the config follow each other, and the analysis downloads', async ({ page }) => {
  await openExample(page);
  await goTo(page, 'Bayesian');
  await expect(shown(page)).toContainText('12 languages. The XML runs in BEAST 2.7 with no add-on');
  await page.getByLabel('Preset').selectOption('Stability of meanings');
  await expect(configOf(page)).toHaveValue(/rate_variation = true[^]*type = strict/);
  await configOf(page).fill(
    (await configOf(page).inputValue()).replace('covarion', 'binaryctmc  # mine'),
  );
  await expect(page.getByLabel('Substitution model')).toHaveValue('binaryctmc');
  await expect(page.getByLabel('Preset')).toHaveValue('');

  await unfold(page, 'Dates');
  const date = async (what: string, age: string) => {
    await page.getByLabel('What is dated').fill(what);
    await page.getByLabel('Its age').fill(age);
    await page.getByRole('button', { name: 'Add the date' }).click();
  };
  await date('German, Dutch', '1000 - 1500');
  await date('Dutch, Spanish', '3000 - 4000');
  await expect(page.getByRole('alert')).toContainText(/No tree can have both.*Both hold Dutch/);
  await expect(page.getByRole('button', { name: 'Download for BEAST' })).toBeDisabled();
  await page.getByRole('button', { name: 'Remove Dutch, Spanish' }).click();
  await view(page, 'Dates');
  await expect(
    page.getByRole('img', { name: 'The density of the age of German, Dutch' }),
  ).toBeVisible();
  await view(page, 'Constraints');
  await expect(shown(page)).toContainText('Portuguese');
  await view(page, 'Characters');
  await expect(page.getByRole('img', { name: 'The character matrix' })).toContainText('Spanish');
  await view(page, 'Priors');
  await page.getByLabel('Prior of birth_rate').pressSequentially('gamma(2, 0.004)');
  await expect(configOf(page)).toHaveValue(/# mine[^]*\[priors\]\nbirth_rate = gamma\(2, 0.004\)/);
  await expectAccessible(page);

  const xml = await save(page, 'Download for BEAST');
  expect(xml.text).toMatch(/alpha="2" beta="0.004"/);
  expect(xml.text).toMatch(/Normal" mean="1250"/);
  const files = unzipSync((await save(page, 'Download bundle')).bytes);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['example.xml', 'example.xlsx', 'run.sh', 'job.slurm', 'methods.txt']),
  );
  expect(strFromU8(files['example.conf'])).toContain('data = example.xlsx');

  const text = await configOf(page).inputValue();
  await page.reload();
  await expect(configOf(page)).toHaveValue(text);
  await drop(page, { name: 'other.conf', content: '[model m]\ndata = project\nmodle = mk' });
  await expect(page.getByRole('alert')).toContainText(
    'line 3: [model] has no option modle. Did you mean model?',
  );
  await page.getByRole('button', { name: 'Go back to the config' }).click();
  await expect(configOf(page)).toHaveValue(text);
});

test('a config opens with no project, asks for its data, and comes back from its XML', async ({
  page,
}) => {
  await drop(page, { name: 'mine.conf', content: CONFIG });
  await expect(page.getByRole('alert')).toContainText('There is no file ./data/table.csv');
  await drop(page, { name: 'table.csv', content: TABLE }, page.locator('.file-drop'));
  await expect(shown(page)).toContainText('4 languages');
  for (const screen of ['Overview', 'Data', 'Cognates', 'Trees', 'Export', 'Bayesian']) {
    await goTo(page, screen);
    await expect(page.getByRole('main')).toContainText(/\w/);
  }
  await unfold(page, 'Languages');
  await page.getByLabel('Leave out').last().pressSequentially('De, ');
  await expect(page.getByLabel('Leave out').last()).toHaveValue('De, ');
  await expect(shown(page)).toContainText('Left out, excluded: 1 language (De)');
  const text = await configOf(page).inputValue();
  const xml = await save(page, 'Download for BEAST');

  await page.getByRole('button', { name: 'Remove table.csv' }).click();
  await configOf(page).fill('');
  await drop(page, { name: xml.name, content: xml.bytes });
  await expect(configOf(page)).toHaveValue(text);
  expect((await save(page, 'Download for BEAST')).text).toBe(xml.text);
});
