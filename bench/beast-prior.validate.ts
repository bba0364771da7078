// Without data, BEAST must give back the calibrations and the priors.
import { configXml } from '../src/core/bayesian/beast/write.ts';
import { effectiveSampleSize } from '../src/core/statistics/mcmc.ts';
import { mean } from '../src/core/statistics/summary.ts';
import { config, resolved } from '../test/bayesian/support.ts';
import { lacksBeast, runMany } from '../test/support/beast-batch.ts';
import { SCRATCH, target } from './support/measure.ts';

const RUN =
  '[admin]\nbasename = run\nlog_params = true\nlog_trees = false\nlog_every = 100\nscreenlog = false\n[MCMC]\nchainlength = 400000\nsample_from_prior = true';

/** The values below which 10%, 50% and 90% lie. */
const SHARES = [0.1, 0.5, 0.9];
const normal = (centre: number, spread: number) =>
  [-1.28155, 0, 1.28155].map((score) => centre + score * spread);
const uniform = (lower: number, upper: number) =>
  SHARES.map((share) => lower + share * (upper - lower));
const exponential = (average: number) => SHARES.map((share) => -average * Math.log(1 - share));
const dated = (dates: string, rest = '') => config('mk', `${rest}\n[calibration]\n${dates}`);
const BIRTH_DEATH = '[languages]\ntree_prior = birthdeath';

const CASES: [text: string, quantiles: Record<string, number[]>][] = [
  [dated('A, B, C = 1000 - 3000'), { 'mrca.age(A__B__C)': normal(2000, 2000 / 3.92) }],
  [
    dated('root = 30 + lognormal(2, 1)'),
    { 'mrca.age(root)': normal(2, 1).map((each) => 30 + Math.exp(each)) },
  ],
  [dated('originate(A, B) = uniform(1, 9)'), { 'mrca.age(A__B.originate)': uniform(1, 9) }],
  [
    dated('root = 10 - 15\nA, B = < 6'),
    { 'mrca.age(root)': normal(12.5, 5 / 3.92), 'mrca.age(A__B)': uniform(0, 6) },
  ],
  [
    dated('A, B, C = exponential(3)\nD, E = uniform(1, 9)'),
    { 'mrca.age(A__B__C)': exponential(3), 'mrca.age(D__E)': uniform(1, 9) },
  ],
  [
    dated('root = uniform(1, 9)', BIRTH_DEATH),
    { 'mrca.age(root)': uniform(1, 9), 'sampling.t:beastlingTree': uniform(0, 1) },
  ],
  [
    dated('root = uniform(1, 9)', '[languages]\ntree_prior = uniform'),
    { 'mrca.age(root)': uniform(1, 9) },
  ],
  [dated('A, B, C = uniform(1, 9)', BIRTH_DEATH), { 'mrca.age(A__B__C)': uniform(1, 9) }],
  [
    dated('A, B, C = uniform(1, 9)', '[languages]\nmonophyly_newick = (((A,B),C,D),E,F)'),
    { 'mrca.age(A__B__C)': uniform(1, 9) },
  ],
  [
    dated('A, B, C = uniform(1, 9)', '[languages]\ntree_prior = coalescent'),
    { 'mrca.age(A__B__C)': uniform(1, 9) },
  ],
  [
    dated('A = uniform(100, 900)\nB = 400 - 600'),
    { 'height(A)': uniform(100, 900), 'height(B)': normal(500, 200 / 3.92) },
  ],
  [
    config(
      'covarion',
      'frequencies = estimate\n[clock default]\ntype = relaxed\n[priors]\nbirth_rate = lognormal(1, 0.5)\ncovarion_switch = exponential(2)\nclock_spread = uniform(0, 1)',
    ),
    {
      'birthRate.t:beastlingTree': normal(1, 0.5).map(Math.exp),
      'covarion_alpha.s:m': uniform(0, 1),
      'covarion_s.s:m': exponential(2),
      'freqs_param.s:m.1': uniform(0, 1),
      'ucldSdev.c:default': uniform(0, 1),
    },
  ],
  [
    // Exponential rates x and y with 2x + 4y = 6 give x the density exp(-x / 2), up to 3.
    config('covarion', 'features = eye, hand\nrate_variation = true\n[priors]\nrate_shape = 1'),
    {
      'featureClockRate:m:eye': SHARES.map(
        (share) => -2 * Math.log(1 - share * (1 - Math.exp(-1.5))),
      ),
    },
  ],
];

if (!lacksBeast()) {
  const all = await Promise.all(CASES.map(([text]) => resolved([text, RUN])));
  const runs = runMany(
    SCRATCH,
    all.map((each) => configXml(each)),
  );
  CASES.forEach(([, columns], at) => {
    const trace = runs[at]().trace();
    for (const [column, quantiles] of Object.entries(columns)) {
      const below = quantiles.map((quantile) =>
        trace[column].slice(400).map((value) => Number(value < quantile)),
      );
      // What is left of the error, once three standard errors of the chain are allowed for.
      const errors = below.map((marks, which) => {
        const share = SHARES[which];
        return (
          Math.abs(mean(marks) - share) -
          3 * Math.sqrt((share * (1 - share)) / effectiveSampleSize(marks))
        );
      });
      const shares = below.map((marks) => mean(marks).toFixed(2)).join(' ');
      const title = `${all[at].analysis.tree.prior.kind}, ${column}: ${shares}; error`;
      target(title, Math.max(0, ...errors), { atMost: 0.01 });
    }
  });
}
