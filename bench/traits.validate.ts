// Trait models against reference values, against longer runs, and on simulated data.
// The parts to run may be named: reference, pairs, simulated.
import { randomNormal } from 'd3-random';
import { randomStream } from '../src/core/statistics/random.ts';
import { mean, sum } from '../src/core/statistics/summary.ts';
import { conclude } from '../src/core/traits/conclusion.ts';
import { modelName, MODELS } from '../src/core/traits/models.ts';
import { studyTraits, type TraitStudy } from '../src/core/traits/study.ts';
import { lacksData } from '../test/support/outside.ts';
import {
  drawRates,
  invented,
  samplesOf,
  tableOf,
  WORD_ORDER,
  wordOrder,
} from '../test/traits/support.ts';
import { target } from './support/measure.ts';

const asked = process.argv.slice(2);
const runs = (part: string) => asked.length === 0 || asked.includes(part);

type Scores = typeof WORD_ORDER;

function compare(name: string, studies: readonly TraitStudy[], expected: Scores) {
  const worst = (score: keyof Scores, models: number[]) =>
    Math.max(
      ...studies.flatMap((study) =>
        models.map((at) => Math.abs(study.models[at][score] - expected[score][at])),
      ),
    );
  target(`${name}: log marginal likelihood, universal`, worst('logMarginalLikelihood', [0, 1]), {
    atMost: 0.3,
  });
  target(
    `${name}: log marginal likelihood, lineage-specific`,
    worst('logMarginalLikelihood', [2, 3]),
    { atMost: 1 },
  );
  target(`${name}: LOO over lineages`, worst('elpdLineages', [0, 1, 2, 3]), { atMost: 2 });
  target(`${name}: LOO over languages`, worst('elpdLanguages', [0, 1, 2, 3]), { atMost: 2 });
}

if ((runs('reference') || runs('pairs')) && !lacksData()) {
  const { table, samples } = await wordOrder();
  const study = (pair: readonly [string, string], seed: number, draws?: number) =>
    studyTraits(table, samples, pair, { seed, draws });
  if (runs('reference')) {
    compare(
      'VO and NRc, worst of 5 seeds',
      [1, 2, 3, 4, 5].map((seed) => study(['VO', 'NRc'], seed)),
      WORD_ORDER,
    );
  }
  // No outside values exist for these pairs, so this shows only that the sampling has converged.
  for (const pair of runs('pairs')
    ? ([
        ['NA', 'ND'],
        ['VO', 'PN'],
      ] as const)
    : []) {
    const { models } = study(pair, 0, 8000);
    const long = Object.fromEntries(
      Object.keys(WORD_ORDER).map((score) => [
        score,
        models.map((model) => model[score as keyof Scores]),
      ]),
    ) as Scores;
    compare(
      `${pair.join(' and ')}, 2 seeds against a run 4 times as long`,
      [study(pair, 1), study(pair, 2)],
      long,
    );
  }
}

const [DATA_SETS, FAMILIES, SIZE] = [40, 5, 20];

for (const [at, model] of runs('simulated') ? MODELS.entries() : []) {
  const normal = randomNormal.source(randomStream(at))();
  const covered: number[] = [];
  const calls: number[] = [];
  for (let seed = 0; seed < DATA_SETS; seed++) {
    const truths = Array.from({ length: model.rates === 'universal' ? 1 : FAMILIES }, () =>
      drawRates(model, normal),
    );
    const { csv, newick } = invented(
      FAMILIES,
      SIZE,
      (family) => truths[family % truths.length],
      1000 * at + seed,
    );
    // A constant feature is refused.
    if ([/,0,\d$/m, /,1,\d$/m, /0$/m, /1$/m].some((value) => !value.test(csv))) continue;
    const study = studyTraits(await tableOf(csv), samplesOf(newick), ['A', 'B'], {
      priorMedian: 1,
      draws: 400,
      seed,
    });
    for (const { lineage = 'F0', rates } of study.models[at].posteriors) {
      const truth = truths[Number(lineage.slice(1))];
      covered.push(
        ...rates.map(({ interval: [low, high] }, rate) =>
          Number(low <= truth[rate] && truth[rate] <= high),
        ),
      );
    }
    calls.push(Number(conclude(study).features === 'dependent'));
  }
  const name = modelName(model);
  const deviations = Math.abs(mean(covered) - 0.95) / Math.sqrt((0.95 * 0.05) / covered.length);
  console.log(
    `${name}: 95% intervals cover ${(100 * mean(covered)).toFixed(1)}% of ${covered.length} rates; ${sum(calls)} of ${calls.length} data sets are called dependent`,
  );
  target(`${name}: standard errors between the coverage and 95%`, deviations, { atMost: 3 });
  if (model.features === 'independent')
    target(`${name}: share called dependent`, mean(calls), { atMost: 0.05 });
}
