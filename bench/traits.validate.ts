// Trait models against reference values, against longer runs, and on simulated data.
// The parts to run may be named: reference, pairs, simulated.
import { randomNormal } from 'd3-random';
import { randomStream } from '../src/core/statistics/random.ts';
import { mean, variance } from '../src/core/statistics/summary.ts';
import { conclude } from '../src/core/traits/conclusion.ts';
import { traitData } from '../src/core/traits/data.ts';
import { fitModel } from '../src/core/traits/evidence.ts';
import { Forest } from '../src/core/traits/forest.ts';
import { modelName, MODELS } from '../src/core/traits/models.ts';
import { traitOptions } from '../src/core/traits/options.ts';
import { posteriorDraws, summarizePosterior } from '../src/core/traits/posterior.ts';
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

const [DATA_SETS, STUDIES, FAMILIES, SIZE] = [300, 60, 5, 20];
const PAIR = ['A', 'B'] as const;

for (const [at, model] of runs('simulated') ? MODELS.entries() : []) {
  const normal = randomNormal.source(randomStream(1, at, 0))();
  const coverages: number[] = [];
  const calls: number[] = [];
  for (
    let seed = 0;
    seed < (model.rates === 'universal' ? DATA_SETS : DATA_SETS / FAMILIES);
    seed++
  ) {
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
    const [table, samples] = [await tableOf(csv), samplesOf(newick)];
    const settings = traitOptions.parse({ priorMedian: 1, seed });
    const { lineages, prior, features } = traitData(table, samples, PAIR, settings);
    const forest = new Forest(lineages);
    for (const [lineage, fit] of fitModel({ ...settings, forest, prior }, model).fits.entries()) {
      const truth =
        truths[model.rates === 'universal' ? 0 : Number(lineages[lineage].name.slice(1))];
      const { rates } = summarizePosterior(forest, features, model.features, posteriorDraws(fit));
      coverages.push(
        mean(
          rates.map(({ interval: [low, high] }, rate) =>
            Number(low <= truth[rate] && truth[rate] <= high),
          ),
        ),
      );
    }
    if (model.features === 'independent' && calls.length < STUDIES) {
      calls.push(
        Number(
          conclude(studyTraits(table, samples, PAIR, { ...settings, draws: 400 })).features ===
            'dependent',
        ),
      );
    }
  }
  const name = modelName(model);
  const error = Math.sqrt(variance(coverages) / coverages.length);
  console.log(
    `${name}: in ${coverages.length} fits, 95% intervals cover ${(100 * mean(coverages)).toFixed(1)} ± ${(100 * error).toFixed(1)}% of the rates`,
  );
  target(
    `${name}: standard errors between the coverage and 95%`,
    Math.abs(mean(coverages) - 0.95) / error,
    { atMost: 3 },
  );
  if (calls.length > 0)
    target(`${name}: share of ${calls.length} called dependent`, mean(calls), { atMost: 0.05 });
}
