import { randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { readWordlist } from '../../src/core/formats/read.ts';
import { runContext } from '../../src/core/run/context.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { compareFeaturePairs, varyPriorScale } from '../../src/core/traits/batches.ts';
import { conclude } from '../../src/core/traits/conclusion.ts';
import { traitData } from '../../src/core/traits/data.ts';
import { fitModel } from '../../src/core/traits/evidence.ts';
import { buildFamilyTrees } from '../../src/core/traits/family-trees.ts';
import { Forest } from '../../src/core/traits/forest.ts';
import { looOverLanguages } from '../../src/core/traits/loo.ts';
import { MODELS } from '../../src/core/traits/models.ts';
import { traitOptions } from '../../src/core/traits/options.ts';
import { writeTreeSamples } from '../../src/core/traits/read-trees.ts';
import { treeCount } from '../../src/core/traits/samples.ts';
import { studyTraits } from '../../src/core/traits/study.ts';
import { DEPENDENT, drawRates, invented, samplesOf, tableOf } from './support.ts';

const PAIR = ['A', 'B'] as const;
const QUICK = { draws: 400, priorMedian: 1 };

const dataOf = async (csv: string, newick: string, options = {}) =>
  traitData(await tableOf(csv), samplesOf(newick), PAIR, traitOptions.parse(options));

test('marginal likelihoods and leaving out a language equal plain means over the prior', async () => {
  const { lineages, prior } = await dataOf(
    'language,A,B\na,0,0\nb,0,0\nc,1,1\nd,1,0\n',
    '((a:.1,b:.1):.4,(c:.2,d:.2):.3);((a:.02,d:.02):.4,(c:.3,b:.3):.1);(((a:.1,b:.1):.1,d:.2):.9,c:1.1);',
    QUICK,
  );
  const forest = new Forest(lineages);
  const normal = randomNormal.source(randomStream(5))();
  const rates = Array.from({ length: 20_000 }, () => drawRates(MODELS[0], normal));
  const logMean = () => {
    let total = 0;
    for (const each of rates) {
      forest.setRates('dependent', each);
      for (const log of forest.logLikelihoods(0)) total += Math.exp(log);
    }
    return Math.log(total / rates.length / 3);
  };
  const whole = logMean();
  const fitted = fitModel({ forest, prior, draws: 8000, seed: 1 }, MODELS[0]);
  expect(fitted.logMarginalLikelihood.value).toBeCloseTo(whole, 1);
  const { points } = looOverLanguages(fitted, 8000, 1, () => {});
  for (const [tip, { value }] of points.entries()) {
    expect(Math.abs(value - whole + forest.without(0, tip, logMean))).toBeLessThan(0.08);
  }
});

test.each([
  ['dependent', DEPENDENT],
  ['independent', [1, 1, 1, 1]],
])('%s features are told as such, alone and in a batch', async (truth, rates) => {
  const { csv, newick } = invented(8, 25, () => rates);
  const [table, samples] = [await tableOf(csv), samplesOf(newick)];
  const study = studyTraits(table, samples, PAIR, QUICK);
  expect(Math.sign(study.dependence.value)).toBe(truth === 'dependent' ? 1 : -1);
  expect(conclude(study).features === 'dependent').toBe(truth === 'dependent');
  const { pairs } = await compareFeaturePairs(table, samples, PAIR, QUICK);
  expect(pairs).toMatchObject([{ languages: 200, dependence: study.dependence }]);
});

test('trees in any other unit give one result, and say that the prior was scaled', async () => {
  const [years, centuries] = await Promise.all(
    [5000, 50].map(async (unit) => {
      const { csv, newick } = invented(3, 8, () => DEPENDENT, 1, unit);
      return studyTraits(await tableOf(csv), samplesOf(newick), PAIR, { draws: 200 });
    }),
  );
  expect(years.warnings).toEqual([expect.stringContaining('The prior was scaled')]);
  expect(years.prior.median * 100).toBeCloseTo(centuries.prior.median, 9);
  expect(years.dependence.value).toBeCloseTo(centuries.dependence.value, 3);
});

test('the conclusion is no stronger than the numbers', async () => {
  const { csv, newick } = invented(1, 60, () => DEPENDENT);
  const [table, samples] = [await tableOf(csv), samplesOf(newick)];
  const study = studyTraits(table, samples, PAIR, QUICK);
  expect(conclude(study)).toMatchObject({ features: 'dependent', rates: 'undecided' });
  expect(conclude({ ...study, dependence: { value: 4, error: 0.6 } }).features).toBe('undecided');
  const scales = await varyPriorScale(table, samples, PAIR, QUICK);
  expect(scales[2].dependence).toEqual(study.dependence);
  const upset = scales.with(0, { ...scales[0], dependence: { value: 1, error: 0 } });
  expect(conclude(study, upset).cautions.join()).toMatch(/depends on the prior.*times 0\.1/);
});

describe('the data', () => {
  const TABLE =
    'language,family,glottocode,A,B\na,F,aaaa1234,0,0\nb,F,,1,1\nc,F,,0,1\nd,Isolate,,1,0\n';
  const TREE = '((a:.1,b:.1):.1,c:.2);';

  test('tips match by code, isolates count, and what is left over is listed', async () => {
    const data = await dataOf(TABLE, '((aaaa1234:.1,B:.1):.1,x:.2);');
    expect(data.lineages.map(({ name, tips }) => [name, tips.toSorted()])).toEqual([
      ['F', ['a', 'b']],
      ['d', ['d']],
    ]);
    expect(data).toMatchObject({ unmatchedTips: ['x'], withoutTree: ['c'] });
  });

  test('languages that differ with no length between them still have a likelihood', async () => {
    const study = studyTraits(await tableOf(TABLE), samplesOf('((a:0,b:0):.1,c:.2);'), PAIR, {
      draws: 200,
    });
    expect(study.models.every(({ elpdLanguages }) => Number.isFinite(elpdLanguages))).toBe(true);
    expect(study.warnings.join()).toContain('no length between them');
  });

  test('many values are grouped, and the rest count as missing', async () => {
    const table = 'language,A,B\na,SOV,0\nb,SVO,1\nc,VSO,1\nd,free,0\n';
    const tree = '((a:.1,b:.1):.1,c:.2,d:.2);';
    await expect(dataOf(table, tree)).rejects.toThrow(/A has 4 values.*--group/);
    const { features, lineages } = await dataOf(table, tree, { group: ['A=sov/SVO,VSO'] });
    expect(features[0].labels).toEqual(['SOV', 'SVO/VSO']);
    expect(lineages[0].states.toSorted()).toEqual(Uint8Array.of(0, 3, 3));
  });

  test.each([
    ['a constant feature', 'language,A,B\na,1,0\nb,1,1\nc,1,0\n', TREE, /feature A is constant/],
    [
      'one that is constant on the trees',
      'language,A,B\na,0,1\nb,1,1\nc,1,1\nz,1,0\n',
      TREE,
      /feature B is constant/,
    ],
    [
      'a feature with no data',
      'language,A,B,C\na,1,,1\nb,0,?,0\nc,1,,1\n',
      TREE,
      /no data for a feature B|B has no data/,
    ],
    ['a tree without lengths', TABLE, '((a,b),c);', /trees\.nwk: Tree 1 has no length/],
    ['a tree whose lengths are all 0', TABLE, '((a:0,b:0):0,c:0);', /trees have no branch lengths/],
    [
      'trees in two units',
      `${TABLE}e,G,,0,0\nf,G,,1,1\n`,
      `${TREE}(e:3000,f:3000);`,
      /different units/,
    ],
    ['trees of other languages', TABLE, '(x:1,y:1);', /name no language of the table: x and y/],
  ])('%s is named', (_, csv, newick, message) =>
    expect(dataOf(csv, newick)).rejects.toThrow(message),
  );
});

test('trees are built for each family from words that are found by code', async () => {
  const words = { one: 'mata', two: 'mata', three: 'kuli', four: 'sono' };
  const rows = Object.entries(words).flatMap(([language, stem]) =>
    [...'ptkmnslrwjbd'].map((sound, at) => {
      const word =
        language === 'four'
          ? stem + 'aiu'[at % 3]
          : sound + (language === 'three' && at % 2 ? stem : 'aiu'[at % 3] + sound + 'a');
      return `list ${language}\tq${language.slice(0, 2)}\tconcept ${at}\t${language === 'three' && at < 6 ? stem : word}`;
    }),
  );
  const bytes = Buffer.from(['DOCULECT\tISO\tCONCEPT\tIPA', ...rows].join('\n'));
  const { wordlist } = await readWordlist([{ name: 'words.tsv', bytes }]);
  const table = await tableOf(
    'language,iso,family,A,B\na,qon,F,0,0\nb,qtw,F,0,1\nc,qth,F,1,1\nd,qfo,G,1,0\ne,qfi,F,1,0\n',
  );
  const warnings: string[] = [];
  const samples = await buildFamilyTrees(
    table,
    wordlist,
    { replicates: 5 },
    runContext({ onWarning: (each) => warnings.push(each) }),
  );
  expect(samples.map((each) => [each.name, each.tips, treeCount(each)])).toEqual([
    ['F', ['a', 'b', 'c'], 5],
    ['G', ['d'], 1],
  ]);
  expect(warnings).toEqual(['No word list was found for 1 language: e.']);
  const written = writeTreeSamples(samples);
  expect(written.match(/\([ab]:[\d.e-]+,[ab]:[\d.e-]+\)/g)).toHaveLength(5);
  expect(writeTreeSamples(samplesOf(written))).toBe(written);
});
