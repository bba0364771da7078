import { summarized, traceText } from '../test/results/support.ts';
import { RELEASE } from '../test/glottolog/release.ts';
import { button, panel, verdict, view } from './support/results.ts';
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  goTo,
  open,
  test,
} from './support/workbench.ts';

const files = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, content]) => ({ name, content }));

const RATES = { hand: 0.2, eye: 0.4, 'bite_(V)': 1, 'swim_(V)': 1.5, dirty: 3, '<b>wet': 2 };
const log = (seed: number, climb = 0) =>
  traceText(
    600,
    {
      posterior: (line, normal) => normal - 100 - Math.max(0, climb - line),
      likelihood: (_, normal) => normal - 90,
      ...Object.fromEntries(
        Object.entries(RATES).map(([name, rate]) => [
          `featureClockRate:m:${name}`,
          (_, normal) => rate * (1 + normal / 20),
        ]),
      ),
    },
    seed,
  );

/** Amba and Boro are sisters in `share` of every ten trees. `note` gives a node's comment. */
function trees(share: number, seed = 0, note = (_node: number, _tree: number) => '') {
  const lines = Array.from({ length: 400 }, (_, tree) => {
    const [sister, other] = (tree * 3 + seed) % 10 < share ? [2, 3] : [3, 2];
    const age = 1 + ((tree * 37 + seed) % 101) / 100;
    const node = (number: number, length: number) =>
      `${number < 5 ? number : ''}${note(number, tree)}:${length}`;
    return `tree STATE_${tree} = ((${node(1, age)},${node(sister, age)})${node(5, 3 - age)},(${node(other, 2)},${node(4, 2)})${node(6, 1)})${node(7, 0)};\n`;
  });
  return `#NEXUS\nBegin trees;\nTranslate 1 Amba, 2 Boro, 3 Cela, 4 qad;\n${lines.join('')}End;`;
}

test('logs open with no project, and lead to a verdict, a tree and rates', async ({ page }) => {
  const runs = { 'a.log': log(1, 110), 'a.nex': trees(8), 'b.log': log(2), 'b.nex': trees(8, 1) };
  await drop(page, files({ ...runs, 'a.xml': '<beast/>', 'a.conf': '[admin]' }));
  await expect(verdict(page)).toContainText(
    'The runs have not converged. Raise the burn-in to 20%',
  );
  await expect(page.getByRole('img', { name: 'Trace of posterior' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Raise it').click();
  await expect(verdict(page)).toContainText('The 2 runs have converged');
  await page.getByRole('slider').press('ArrowRight');
  await expect(page.getByText('Burn-in: 21%')).toBeVisible();
  const wanted = await summarized(runs, { burnin: 0.21 });
  await button(page, 'likelihood').click();
  await expect(page.getByRole('img', { name: 'posterior against likelihood' })).toBeVisible();
  const table = await downloaded(page, panel(page, 'Columns').getByRole('button', { name: 'CSV' }));
  expect(table.text).toContain(`likelihood,${wanted.columns.likelihood.mean},`);

  await view(page, 'Tree');
  expect((await downloaded(page, button(page, 'Newick'))).text.trim()).toBe(wanted.tree);
  expect((await downloaded(page, button(page, 'NEXUS'))).text).toBe(wanted.annotatedTree());
  await page.getByRole('application').press('ArrowRight');
  await expect(panel(page, 'Group')).toContainText('a clade in 100.0% of the trees. Age 3,');
  await drop(page, files({ 'a_prior.nex': trees(3, 2) }));
  for (const name of ['Cela', 'qad']) await page.getByRole('checkbox', { name }).uncheck();
  await expect(panel(page, 'Group')).toContainText(
    /Posterior: a clade in (79|80)\.\d%.*Prior: a clade in (29|30)\.\d%/,
  );
  await expectAccessible(page);
  await view(page, 'Cloud');
  await expect(page.getByRole('img', { name: 'Cloud of sampled trees' })).toContainText('Boro');

  await view(page, 'Rates');
  await expect(panel(page, '6 rates').getByRole('row')).toContainText([
    'Rank',
    'hand',
    'eye',
    'bite (V)',
    'swim (V)',
    '<b>wet',
    'dirty',
  ]);
  const ranking =
    'Word;Stability;Class\nhand;90;noun\neye;80;noun\nto bite;50;verb\nto swim;40;verb\n';
  await drop(page, files({ 'ranks.csv': ranking }), page.locator('.file-drop'));
  await expect(page.getByRole('row', { name: /Stability/ })).toContainText('-1.00');
  await expect(page.getByRole('img', { name: 'Rates by Class' })).toContainText('noun (2)');
  await expectAccessible(page);

  await view(page, 'Clades');
  await button(page, 'Go to Glottolog').click();
  await drop(page, files(RELEASE), page.locator('.trees .file-drop'));
  await page.getByRole('heading', { name: /^Glottolog from/ }).waitFor();
  await goTo(page, 'Bayesian');
  await expect(page.getByRole('row', { name: /Upper \(2\)/ })).toContainText(/0\.(79|80)/);
  await expectAccessible(page);
  await button(page, 'Keep it with 100 sampled trees').click();
  await expect(page.getByRole('application', { name: 'Tree of 4 languages' })).toBeVisible();
  await expect(page.getByRole('option', { name: /^Bayesian tree/ })).toHaveCount(100);
  await goTo(page, 'Overview');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a running analysis opens again as it grows, and strangers are refused', async ({ page }) => {
  const whole = trees(8);
  await drop(page, files({ 'a.nex': whole.slice(0, whole.indexOf('STATE_150') + 30) }));
  await expect(panel(page, 'Runs')).toContainText(/150 trees.*cut off in mid-line/);
  await drop(page, files({ 'a.nex': whole }));
  await expect(panel(page, 'Runs').getByRole('listitem')).toHaveText([/a.nex.*400 trees$/]);
  await drop(page, files({ 'b.log': log(1), 'b.nex': whole.replace('Cela', 'Dogo') }));
  await expect(page.getByRole('alert')).toContainText('Only a.nex has Cela. Only b.nex has Dogo.');
  await expect(panel(page, 'Runs').getByRole('listitem')).toHaveCount(1);
  await button(page, 'Close all').click();
  await expect(page.getByRole('heading', { name: 'No run is open' })).toBeVisible();
});

test("states and places show on the project's languages, and the trees go on to Traits", async ({
  page,
}) => {
  const content = 'language,tone,order\nAmbá,yes,OV\nBoro,yes,VO\nCela,no,VO\nqad,no,OV\n';
  await open(page, { name: 'features.csv', content });
  await drop(
    page,
    files({
      'a.nex': trees(10, 0, (node) => `[&rate=${node / 4}]`),
      'a_reconstructed.nex': trees(
        10,
        0,
        (node, tree) => `[&order="${node < 3 || (node > 4 && tree % 4) ? 1 : 0}"]`,
      ),
      'a_geography.nex': trees(
        10,
        0,
        (node, tree) =>
          `[&location={${[-5, 3, -12, -20][node - 1] ?? -node - (tree % 3)},${[150, 170, -175, 165][node - 1] ?? 160 + (tree % 7)}}]`,
      ),
      'a_reconstructed.log': traceText(10, { 'root:m:order': (line) => Number(line > 3) }),
    }),
  );
  await view(page, 'Ancestors');
  await expect(page.getByRole('img', { name: /^Map of/ })).toContainText(/Ambá.*Root/);
  await expectAccessible(page);
  const logged = page.getByLabel('What was logged');
  await logged.selectOption('order');
  await expect(page.getByRole('application')).toContainText('Ambá 1');
  const states = await downloaded(page, button(page, 'CSV'));
  expect(states.text).toMatch(/"(Ambá, Boro|Boro, Ambá)",1,0.75/);
  await logged.selectOption('rate');
  await expect(page.getByRole('application')).toContainText('0.75');
  await logged.selectOption('States at named clades');
  await expect(page.getByRole('row', { name: /root:m:order/ })).toContainText(
    '1: 66.7% · 0: 33.3%',
  );
  await button(page, 'Use 1,000 sampled trees in Traits').click();
  await expect(panel(page, 'Trees')).toContainText('360 trees');
});
