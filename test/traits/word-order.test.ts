// Against values that phytools, loo and a separate program gave for WALS's VO and NRc.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseDelimited } from '../../src/core/formats/text.ts';
import { conclude } from '../../src/core/traits/conclusion.ts';
import { nodeCount, type TreeSample } from '../../src/core/traits/samples.ts';
import { fails } from '../../src/core/traits/simulate.ts';
import { studyTraits, traitLogLikelihood, type TraitStudy } from '../../src/core/traits/study.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { WORD_ORDER, wordOrder } from './support.ts';

const PAIR = ['VO', 'NRc'] as const;

const firstTree = (sample: TreeSample) => ({
  ...sample,
  parents: sample.parents.slice(0, nodeCount(sample)),
  lengths: sample.lengths.slice(0, nodeCount(sample)),
});

describe.skipIf(lacksData())('verb-object order and the relative clause', () => {
  let data: Awaited<ReturnType<typeof wordOrder>>;
  let study: TraitStudy;
  beforeAll(async () => {
    data = await wordOrder();
    study = studyTraits(data.table, data.samples, PAIR);
  }, 600_000);

  test.each([
    [Array(8).fill(1), -19.38258729, -398.00424043, -392.75979905],
    [[2, 0.5, 3, 1.5], -21.66248474, -501.16146055, -493.72156789],
    [[1.5, 2.5, 2, 0.25, 0.5, 0.2, 1, 4], -21.97737338, -370.36914487, -367.74961806],
    [[200, 0.01, 50, 3, 0.001, 80, 7, 1000], -68.04890395, -628.14755653, -626.29727573],
  ])('the log-likelihood of %j', (rates, sinoTibetan, firstTrees, allTrees) => {
    const { table, samples } = data;
    const one = samples.filter(({ name }) => name === 'Sino-Tibetan').map(firstTree);
    expect(traitLogLikelihood(table, one, PAIR, rates, { isolates: false })).toBeCloseTo(
      sinoTibetan,
      6,
    );
    expect(traitLogLikelihood(table, samples.map(firstTree), PAIR, rates)).toBeCloseTo(
      firstTrees,
      6,
    );
    expect(traitLogLikelihood(table, samples, PAIR, rates)).toBeCloseTo(allTrees, 6);
  });

  test('the description, with the prior as it is', () => {
    expect(study).toMatchObject({
      warnings: [],
      prior: { median: 1, scaled: false },
      repeated: 1060 - 562,
    });
    expect(study.description).toEqual({
      languages: 1060,
      lineages: 114,
      families: 65,
      counts: [132, 246, 664, 18],
      variances: {
        total: expect.closeTo(0.537949, 6),
        within: expect.closeTo(0.050124, 6),
        between: expect.closeTo(0.607394, 6),
      },
    });
  });

  test.each([0, 1, 2, 3])('the scores of model %i', (at) => {
    const model = study.models[at];
    const miss = (score: keyof typeof WORD_ORDER) => Math.abs(model[score] - WORD_ORDER[score][at]);
    expect(miss('logMarginalLikelihood')).toBeLessThan(model.rates === 'universal' ? 0.15 : 0.7);
    expect(miss('elpdLineages')).toBeLessThan(0.7);
    expect(miss('elpdLanguages')).toBeLessThan(1.2);
    const rows = parseDelimited(readFileSync(dataPath('typology/vo-nrc-lineage-elpd.csv'), 'utf8'));
    for (const [lineage, { name }] of study.lineages.entries()) {
      const expected = Number(rows.find((row) => row[0] === name)![2 + at]);
      expect(Math.abs(model.pointwise.lineages[lineage].value - expected)).toBeLessThan(0.4);
    }
    const points = [...model.pointwise.lineages, ...model.pointwise.languages];
    expect(points.filter(({ paretoK = 0, exact }) => paretoK > 0.7 && !exact)).toEqual([]);
  });

  test('the rates, the checks and the conclusion', () => {
    const [universal, , lineage] = study.models;
    for (const [at, median] of [1.51, 1.51, 1.1, 0.23, 0.82, 0.12, 2.1, 2.7].entries()) {
      expect(Math.abs(Math.log(universal.posteriors[0].rates[at].median / median))).toBeLessThan(
        0.15,
      );
    }
    expect(universal.checks.prior.total.above.value).toBeCloseTo(0.75, 1);
    expect(universal.checks.posterior.total.above.value).toBeCloseTo(0.88, 1);
    expect(universal.checks.posterior.within.median).toBeCloseTo(0.054, 2);
    expect(Object.values(lineage.checks.posterior).map(fails)).toEqual([true, false, true]);
    expect(conclude(study)).toMatchObject({ features: 'dependent', rates: 'universal' });
    expect(conclude(study).findings[0]).toContain('“VO=1, NRc=2” and “VO=2, NRc=1”');
  });
});
