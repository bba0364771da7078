import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { meanLocation } from '../../src/core/bayesian/results/notes.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { spearman } from '../../src/core/statistics/correlation.ts';
import { flatten } from '../../src/core/trees/flat.ts';
import { tableFromRows } from '../../src/core/wordlist/table.ts';
import { nodesOf, summarized, supportsOf, traceText, treeTexts } from './support.ts';

const flat = (text: string) => flatten(parseNewick(text)[0]);
const cladesIn = (tree) => [...nodesOf(tree).keys()].filter((key) => key.includes(',')).toSorted();
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of the smallest clade that has all these tips. */
function ageOf(tree, tips: string[]) {
  const depths = [0];
  for (let node = 1; node < tree.parents.length; node++)
    depths[node] = depths[tree.parents[node]] + tree.lengths[node];
  const [, node] = [...nodesOf(tree)].findLast(([key]) => tips.every((tip) => key.includes(tip)));
  return Math.max(...depths) - depths[node];
}

test('supports, summary trees and ages are those of brute force', async () => {
  await fc.assert(
    fc.asyncProperty(treeTexts, fc.constantFrom(0, 0.1, 0.5), async (texts, burnin) => {
      const trees = texts.slice(Math.floor(texts.length * burnin)).map(flat);
      const counts = Object.groupBy(trees.flatMap(cladesIn), (clade) => clade);
      const supports = Object.fromEntries(
        Object.entries(counts).map(([clade, { length }]) => [clade, length / trees.length]),
      );
      const score = (tree) =>
        cladesIn(tree).reduce((sum, clade) => sum + Math.log(supports[clade]), 0);
      const files = { run: texts.join('\n') };
      const summary = await summarized(files, { burnin, group: ['a, b'] });
      expect(supportsOf(summary)).toEqual(supports);
      const best = flat(summary.tree);
      expect(score(best)).toBeCloseTo(Math.max(...trees.map(score)), 5);
      for (const [clade, node] of nodesOf(best)) {
        const age = (key: string) => average(trees.map((tree) => ageOf(tree, key.split(','))));
        const parent = [...nodesOf(best)].find(([, each]) => each === best.parents[node])?.[0];
        expect(parent ? best.lengths[node] : 0).toBeCloseTo(
          parent ? age(parent) - age(clade) : 0,
          4,
        );
      }
      expect(summary.groups[0].support).toBe(supports['A,B'] ?? 0);
      expect(summary.groups[0].age.mean).toBeCloseTo(
        average(trees.map((tree) => ageOf(tree, ['A', 'B']))),
        5,
      );
      const majority = Object.keys(supports).filter((clade) => supports[clade] > 0.5);
      const { tree, clades } = await summarized(files, { burnin, summary: 'consensus', clades: 3 });
      expect(cladesIn(flat(tree))).toEqual(majority.toSorted());
      expect(clades.map(({ support }) => support)).toEqual(
        Object.values(supports)
          .toSorted((a, b) => b - a)
          .slice(0, 3),
      );
    }),
  );
});

describe('several files', () => {
  const [AB, AC] = ['((A:1,B:1):1,C:2);\n', '((A:1,C:1):3,B:4);\n'];
  const log = (seed, likelihood = (_, normal) => normal - 50) =>
    traceText(100, { likelihood, rate: (_, normal) => normal }, seed);

  test('with different languages or columns are refused, with the difference named', async () => {
    await expect(summarized({ 'a.nex': AB, 'b.nex': AB.replace('C', 'Ewe') })).rejects.toThrow(
      'a.nex and b.nex have different languages, so they are not runs of one analysis. Only a.nex has C. Only b.nex has Ewe.',
    );
    await expect(
      summarized({ 'a.log': log(1), 'b.log': log(2).replace('rate', 'shape') }),
    ).rejects.toThrow(
      'a.log and b.log have different columns, so they are not runs of one analysis. Only a.log has rate. Only b.log has shape.',
    );
  });

  test('are pooled by name, each after its own burn-in', async () => {
    const summary = await summarized(
      {
        'a.log': 'Sample\tx\ty\n0\t99\t99\n1\t1\t10\n',
        'b.log': 'Sample\ty\tx\n0\t99\t99\n1\t30\t3\n',
        'a.nex': AC + AB,
        'b.nex': `#NEXUS\nbegin trees; translate 1 C, 2 B, 3 A;\n${'tree t = ((3:1,1:1):3,2:4);'.repeat(6)}`,
      },
      { burnin: 0.5 },
    );
    expect([summary.columns.x.mean, summary.columns.y.mean]).toEqual([2, 20]);
    expect(summary.clades.slice(1)).toEqual([
      { tips: ['A', 'C'], support: 0.75, supports: [0, 1] },
      { tips: ['A', 'B'], support: 0.25, supports: [1, 0] },
    ]);
  });

  test('count a run once, at its longest', async () => {
    const shorter = `${log(1).split('\n').slice(0, 40).join('\n')}\n`;
    const { samples, warnings } = await summarized({ 'a.log': shorter, 'copy.log': log(1) });
    expect([samples, warnings]).toEqual([
      90,
      ['copy.log is the same run as a.log, and counts only once.'],
    ]);
  });

  test("keep a run's side files out of its sample, but use their notes", async () => {
    const places =
      '((A[&location={0,179}]:1,B:1):1,C:2);\n((A[&location={0,-177}]:1,B:1):1,C:2);\n';
    const summary = await summarized(
      {
        'ie_geography.nex': places,
        'ie.nex': AB + AB,
        'ie_fast_rates.nex': AB + AB,
        'ie.log': log(1),
        'ie_reconstructed.log': 'Sample\troot:m:order\t\n0\t2\t\n1\t2\t\n2\t0\t\n3\t2\t\n',
      },
      { burnin: 0 },
    );
    expect([summary.trees, summary.samples, summary.warnings]).toEqual([2, 100, []]);
    expect(summary.states).toEqual({ 'root:m:order': { 2: 0.75, 0: 0.25 } });
    expect(summary.annotatedTree()).toContain('location1=0,location2=-179]');
  });

  test('set a run of the prior beside the posterior', async () => {
    const files = {
      'a.log': log(1),
      'a.nex': AB + AB,
      'b.log': log(2, () => NaN),
      'b.nex': AB + AC,
    };
    const summary = await summarized(files, { group: ['A,B'] });
    expect(summary.groups).toMatchObject([
      { support: 1, age: { mean: 1 }, prior: { support: 0.5, age: { mean: 2.5 } } },
    ]);
    expect([summary.samples, summary.warnings]).toEqual([
      90,
      ['Taken to be of the prior alone: b.log and b.nex.'],
    ]);
    const copies = {
      'a.log': log(1),
      'a.nex': AB + AB,
      'a.log (2)': log(2, () => 0),
      'a.nex (2)': AB + AC,
    };
    expect((await summarized(copies)).trees).toBe(2);
    const said = await summarized(
      { ...files, 'b.log': log(2) },
      {},
      { isPrior: { 'b.log': true } },
    );
    expect(said.trees).toBe(2);
    const named = await summarized({ 'a.log': log(1), 'yule_prior.log': log(2) });
    expect(named.samples).toBe(180);
  });

  test("give the support of a classification's groups, without the languages that it lacks", async () => {
    const languages = tableFromRows(
      ['NAME', 'FAMILY'],
      [
        ['A', 'West'],
        ['B', 'West'],
        ['C', 'East'],
        ['D', 'East'],
      ],
    );
    const trees = '(((A,X),B),(C,D));\n(((A,B),C),(D,X));\n'.repeat(2);
    const { classification } = await summarized({ trees }, {}, { languages });
    expect(classification).toEqual({
      distance: 0,
      unclassified: ['X'],
      groups: [
        { name: 'East', tips: ['C', 'D'], support: 0.5 },
        { name: 'West', tips: ['A', 'B'], support: 1 },
      ],
    });
  });
});

describe('the verdict', () => {
  const verdictOn = async (...chains) => {
    const logs = chains.map((posterior, at) => [
      `${at}.log`,
      traceText(1000, { posterior, fixed: () => 1 }, at),
    ]);
    return (await summarized(Object.fromEntries(logs))).verdict;
  };
  const mixing = (_, normal) => normal;

  test('passes runs that mix and agree', async () => {
    expect(await verdictOn(mixing, mixing)).toMatchObject({
      converged: true,
      headline: 'The 2 runs have converged.',
    });
    expect((await verdictOn(mixing)).advice).toContain('add a second');
  });

  test('asks for a longer run, a longer burn-in or a look at stuck runs', async () => {
    let last = 0;
    expect((await verdictOn((_, normal) => (last = 0.97 * last + normal))).advice).toMatch(
      /^Run at least \d+ times as long/,
    );
    const climbing = await verdictOn((line, normal) => normal - Math.max(0, 280 - line));
    expect(climbing).toMatchObject({
      converged: false,
      advice: 'Raise the burn-in to 30%.',
      burnin: 0.3,
    });
    const apart = await verdictOn(mixing, (_, normal) => normal + 3);
    expect(apart.findings).toEqual([expect.stringContaining('R-hat is above 1.05 for posterior')]);
    expect(await verdictOn(() => -5)).toMatchObject({
      converged: false,
      findings: ['Nothing varies from one sample to the next.'],
    });
  });

  test('notices runs that found different trees', async () => {
    const { verdict } = await summarized({
      a: '((A,B),C);'.repeat(20),
      b: '((A,C),B);'.repeat(20),
    });
    expect(verdict.findings).toContain(
      'The supports of clades differ by up to 1.00 between the runs.',
    );
  });
});

describe('rates', () => {
  const means = { 'bite_(V)': 4, I: 1, bark: 3, tooth: 2, fly: 5, 'fly_(V)': 6 };
  const log = traceText(
    10,
    Object.fromEntries(
      Object.entries(means).map(([name, rate]) => [`featureClockRate:m:${name}`, () => rate]),
    ),
  );
  const factsFrom = async (...lines: string[]) => {
    const table = { name: 'table', rows: lines.map((line) => line.split('|')) };
    return (await summarized({ log }, {}, { tables: [table] })).rateFacts[0];
  };

  test('are matched with glosses as people write them', async () => {
    const { correlations, categories, unmatched } = await factsFrom(
      'Stability of words',
      '',
      'ID|Gloss|Score|Class',
      '1|to bite|40%|Verb',
      '2|*I|99,5|noun',
      '3|BARK (of a tree)|50|Noun',
      '4|tooth|60|noun',
      '5|to fly|10|verb',
      '6|sun|3|noun',
    );
    expect(unmatched).toEqual(['fly']);
    expect(correlations).toMatchObject([{ column: 'Score', rho: -1 }]);
    expect(categories[0].categories).toMatchObject([
      { name: 'noun', quartiles: [1.5, 2, 2.5] },
      { name: 'Verb', quartiles: [4.5, 5, 5.5] },
    ]);
  });

  test('pass over a cell that is no number, and a second row of headings', async () => {
    const { correlations } = await factsFrom(
      'Words|Values',
      'Gloss|Score',
      'I|１',
      'bark|#REF!',
      'tooth|2',
      'fly|3',
    );
    expect(correlations).toMatchObject([{ column: 'Score', rho: 1, points: { length: 3 } }]);
  });

  test('take a bare list as a ranking, and refuse a table about other things', async () => {
    expect((await factsFrom('I', 'bark', 'tooth')).correlations).toMatchObject([{ rho: 0.5 }]);
    await expect(factsFrom('Ewe|1', 'Twi|2')).rejects.toThrow(
      'No column of this table has the names of the rates (I, tooth',
    );
  });

  test("have SciPy's Spearman correlation where values tie", () => {
    expect(spearman([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(0.8207826816681233, 12);
  });
});

test('a mean place lies between places on either side of the date line', () => {
  expect(meanLocation(Float32Array.of(10, -10), Float32Array.of(170, -172))).toEqual({
    latitude: 0,
    longitude: 179,
  });
});
