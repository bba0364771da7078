// Against BEAST's and MrBayes's own summaries, and those of Maurits et al. (2017).
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeBeast } from '../../src/core/bayesian/beast/write.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { flatten } from '../../src/core/trees/flat.ts';
import { cladesOf, config, resolved, shortRun, treesIn } from '../bayesian/support.ts';
import { lacksBeast, runMany } from '../support/beast-batch.ts';
import { logAnalyser, treeAnnotator } from '../support/beast-tools.ts';
import { etymon, scratch } from '../support/cli.ts';
import { dataPath, lacksData, lacksProgram } from '../support/outside.ts';
import { nodesOf, supportsOf } from './support.ts';

const text = (path: string) => readFileSync(path, 'utf8');

function summary(...args: string[]) {
  const { stdout, stderr, status } = etymon('summarize', ...args, '--json');
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

describe.skipIf(lacksData())("the paper's Indo-European", () => {
  const published = (name: string) => dataPath('beastling/indoeuropean/published', name);

  test('has the published supports and tree', () => {
    const found = summary(published('indoeuropean.nex'));
    const supports = supportsOf(found);
    const wanted = [...text(published('clades.txt')).matchAll(/(\S+), \[(.*)\]/g)];
    expect(Object.keys(supports).toSorted()).toEqual(wanted.map(([, , tips]) => tips).toSorted());
    // The list has four decimals.
    for (const [, support, tips] of wanted) expect(supports[tips]).toBeCloseTo(Number(support), 4);
    expect(cladesOf(parseNewick(found.tree)[0])).toEqual(
      cladesOf(parseNewick(text(published('mcct.nex')))[0]),
    );
  });

  test('has the published correlations of rates with rankings', () => {
    const means = text(published('parameter_means.csv'))
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const path = scratch({
      'means.log': `Sample\t${means.map(([name]) => name).join('\t')}\n0\t${means.map(([, mean]) => mean).join('\t')}\n`,
    });
    const rankings = [
      ['Pagel-2007-200', 'MEAN_RATE', 0.69],
      ['Starostin-2007-110', 'NUMBER', 0.45],
      ['Swadesh-1955-215', 'STABILITY_SCORE', -0.46],
    ] as const;
    const tables = rankings.map(
      ([name]) => `--table=${dataPath(`beastling/indoeuropean/rankings/${name}.tsv`)}`,
    );
    const { rates, rateFacts } = summary(path('means.log'), ...tables);
    expect([rates.length, rates[0].name]).toEqual([103, 'give (V)']);
    for (const [at, [, column, rho]] of rankings.entries()) {
      // The paper breaks ties by the alphabet, and matches a few meanings fewer.
      const found = rateFacts[at].correlations.find((each) => each.column === column);
      expect(Math.abs(found.rho - rho)).toBeLessThan(0.02);
    }
  });
});

test.skipIf(lacksBeast())(
  "a run of BEAST is summarised as BEAST's own programs do",
  { timeout: 300_000 },
  async () => {
    const path = scratch();
    const settings = [
      config(
        'mk',
        'rate_variation = true\n[clock default]\ntype = relaxed\n[calibration]\nroot = 4 - 6\nF = 0.5 - 1.5',
      ),
      shortRun(20_000),
    ];
    const xmls = [];
    for (const more of [[], ['[MCMC]\nsample_from_prior = true']])
      xmls.push(writeBeast((await resolved([...settings, ...more])).analysis));
    const [run, prior] = runMany(path(), xmls).map((result) => result());
    for (const name of ['run.log', 'run.nex']) {
      writeFileSync(path(name), run.read(name));
      writeFileSync(path(name.replace('run', 'empty')), prior.read(name));
    }

    const { columns, priorColumns, samples, trees } = summary(
      ...['run.log', 'run.nex', 'empty.log', 'empty.nex'].map(path),
    );
    expect([samples, trees, Object.keys(priorColumns).length > 5]).toEqual([901, 901, true]);
    const theirs = logAnalyser(path('run.log'));
    const varying = Object.keys(columns).filter((name) => columns[name].ess !== null);
    expect(varying.length).toBeGreaterThan(12);
    for (const name of varying) {
      const { mean, median, hpd, ess } = columns[name];
      const wanted = ['mean', 'median', '95%HPDlo', '95%HPDup', 'ESS'].map(
        (key) => theirs[name][key],
      );
      for (const [at, value] of [mean, median, ...hpd, ess].entries())
        expect(Math.abs(value / wanted[at] - 1), `${name}, figure ${at}`).toBeLessThan(1e-5);
    }

    for (const [heights, own] of [
      ['ca', 'ancestor'],
      ['median', 'median'],
    ] as const) {
      const wanted = flatten(treesIn(treeAnnotator(path('run.nex'), heights))[0]);
      const found = flatten(
        treesIn(etymon('summarize', path('run.nex'), '--nexus', '--heights', own).stdout)[0],
      );
      const nodes = nodesOf(found);
      expect([...nodes.keys()].toSorted()).toEqual([...nodesOf(wanted).keys()].toSorted());
      const figures = (tree, node, keys) => [
        tree.lengths[node] || 0,
        ...keys.flatMap((key) =>
          tree.annotations[node][key].replace(/[{}]/g, '').split(',').map(Number),
        ),
      ];
      for (const [clade, node] of nodesOf(wanted)) {
        const ages = [
          'posterior',
          'height_median',
          'height_95%_HPD',
          ...(heights === 'ca' ? ['CAheight_95%_HPD'] : []),
        ];
        const keys = [
          'height',
          ...(node > 0 ? ['rate', 'rate_95%_HPD'] : []),
          ...(clade.includes(',') ? ages : clade === 'F' ? ['height_95%_HPD'] : []),
        ];
        expect(figures(found, nodes.get(clade), keys), `${clade}: ${keys}`).toEqual(
          figures(wanted, node, keys).map((value) => expect.closeTo(value, 4)),
        );
      }
    }
  },
);

test.skipIf(lacksProgram('mb'))(
  'two runs of MrBayes are summarised as its sumt and sump do',
  () => {
    const rows = [
      'Z 11001010',
      'B 11001001',
      'C 00110110',
      'D 00110101',
      'E 01010011',
      'F 01110010',
    ];
    const path = scratch({
      'm.nex': `#NEXUS\nbegin data; dimensions ntax=6 nchar=8; format datatype=restriction; matrix\n${rows.join('\n')}\n; end;
begin mrbayes; set autoclose=yes seed=1 swapseed=1; mcmc ngen=4000 samplefreq=20 nchains=1; sump; sumt; end;\n`,
    });
    const { stdout } = spawnSync('mb', ['m.nex'], { cwd: path(), encoding: 'utf8', input: '' });
    const files = ['run1.p', 'run2.p', 'run1.t', 'run2.t'].map((each) => path(`m.nex.${each}`));
    const found = summary(...files, '--burnin', '0.25', '--summary', 'consensus');
    const table = (name: string) =>
      text(path(`m.nex.${name}`))
        .trim()
        .split('\n')
        .slice(2)
        .map((line) => line.trim().split(/\s+/));
    const splits = new Map(
      table('parts').map(([id, signs]) => [
        id,
        rows
          .filter((_, at) => signs[at] === '*')
          .map(([name]) => name)
          .toSorted()
          .join(),
      ]),
    );
    expect(table('tstat').length).toBeGreaterThan(2);
    for (const [id, , support] of table('tstat'))
      expect(supportsOf(found)[splits.get(id)]).toBeCloseTo(Number(support), 5);
    const deviation = [
      ...stdout.matchAll(/Average standard deviation of split frequencies = (\S+)/g),
    ].at(-1)[1];
    expect(found.agreement.meanDeviation).toBeCloseTo(Number(deviation), 5);
    expect(cladesOf(parseNewick(found.tree)[0])).toEqual(
      cladesOf(treesIn(text(path('m.nex.con.tre')))[0]),
    );
    const [name, mean] = table('pstat')[0];
    expect([name, found.columns[name].mean]).toEqual(['TL', expect.closeTo(Number(mean), 4)]);
  },
);

test('the command tells bad data from bad usage', () => {
  const path = scratch({
    'a.nex': '((A:1,B:1):1,C:2);\n((A:1,B:1',
    'b.nex': '(A:1,B:1);',
    'c.csv': 'ID,WORD\n1,hand\n',
  });
  const said = (...args: string[]) => {
    const { status, stderr } = etymon('summarize', path('a.nex'), ...args);
    return `${status} ${stderr}`;
  };
  expect(said()).toMatch(
    /^0 warning: .*a.nex: The file is cut off in mid-line.* 1 whole tree\.\n$/,
  );
  expect(said(path('b.nex'))).toMatch(/^1 [^]*Only .*a.nex has C\./);
  expect(said(path('c.csv'))).toMatch(/^1 [^]*neither a sample of trees nor a log/);
  expect(said('--burnin', '10')).toMatch(/^2 .*10% is 0.1/);
  expect(said('--group', 'A,Ewe')).toMatch(/^2 [^]*no language Ewe/);
});
