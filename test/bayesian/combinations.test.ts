// Options in every pairing, and awkward names, in real BEAST with its own checks turned on.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addOnsFor, configXml } from '../../src/core/bayesian/beast/write.ts';
import type { CustomModel } from '../../src/core/bayesian/config/sources.ts';
import { lacksBeast, runMany } from '../support/beast-batch.ts';
import { WITH_ADD_ONS } from './add-ons.ts';
import { cladesOf, config, resolved, shortRun, TABLE, treesIn } from './support.ts';

const MODELS = [
  'mk\nfrequencies = estimate',
  'bsvs\nsvsprior = exponential\nrate_variation = true\nuse_robust_eigensystem = true',
  'binaryctmc\nfrequencies = uniform\nshare_params = false',
  'covarion\nrate_bin_width = 2\ngamma_categories = 4',
  'bsvs\nfrequencies = estimate',
];
const CLOCKS = [
  'strict_with_prior\nrate = lognormal(-7, 1)',
  'relaxed\nrates = 4',
  'relaxed\ndistribution = exponential',
  'relaxed\ndistribution = gamma',
  'random\ncorrelated = true',
];
const DATES = [
  'A, B = > 500',
  'originate(A, B, C) = 900 - 1100\nA, B = lognormal(300 - 500)',
  'A, B = uniform(1, 2)\nC, D = 1 - 3\nroot = 10 + exponential(5)',
  'A = 100 - 900\nB = 50, 50\nroot = < 5000',
  [...'ABCDEF']
    .map((name, at) => `${name} = ${at === 0 ? 'uniform(1, 300)' : 100 * at}`)
    .join('\n'),
];
const TREES = [
  ['yule', 'skyline'],
  ['birthdeath', 'skyline'],
  ['coalescent'],
  ['skyline'],
  ['uniform'],
];

// Any two of the four meet in each pairing once.
const PAIRINGS = MODELS.flatMap((model, row) =>
  CLOCKS.map((clock, column) => {
    const [dates, tree] = [(row + column) % 5, TREES[(row + 2 * column) % 5]];
    return config(
      model,
      `[clock default]\ntype = ${clock}\n[languages]\ntree_prior = ${tree.at(dates < 3 ? 0 : -1)}\n[calibration]\n${DATES[dates]}`,
    );
  }),
);

const NAMES = { A: 'A & <B>', B: '"x--y, $(seed=1"', C: 'hand', D: 'root', E: 'prior', F: 'a b' };
const files = {
  'odd.csv': TABLE.replace(/^[A-F](?=,)/gm, (name) => NAMES[name])
    .replaceAll(',eye,', ',"e, <y> -- $(e) &",')
    .replaceAll(',sun,', ',a b,'),
};
const ODD = `[model a & b, -- $(c)]\nmodel = covarion\ndata = odd.csv\nrate_variation = true\nshare_params = false\nclock = <$(d>
[model hand]\nmodel = bsvs\ndata = odd.csv\n[clock <$(d>]\ntype = relaxed\n[admin]\nembed_data = true
[language_groups]\nlikelihood = A & <B>, hand\n[calibration]\nlikelihood = 5 - 6\na b = 1 - 2\noriginate(prior) = > 1`;

const scaled: CustomModel = {
  data: 'multistate',
  substitution: ({ states, parameter }) => ({
    spec: 'beast.base.evolution.substitutionmodel.GeneralSubstitutionModel',
    inputs: {
      rates: parameter('exchange', Array(states * (states - 1)).fill(1), {
        kind: 'uniform',
        lower: 0.99,
        upper: 1.01,
      }),
    },
  }),
};

const CASES = [
  ...PAIRINGS,
  ODD,
  config('scaled', 'features = eye'),
  config(
    'mk',
    '[languages]\nstarting_tree = ((A:1,B:1,C:1):1,D:2,E:2,F:2)\nsample_branch_lengths = false',
  ),
  config('mk', '[languages]\nstarting_tree = ((A:1,B:1,C:1):1,D:2,E:2,F:2)'),
  config(
    'mk',
    'rate_variation = true\n[MCMC]\nsample_from_prior = true\n[clock default]\ntype = relaxed',
  ),
];

describe.skipIf(lacksBeast())('real BEAST', () => {
  const folder = mkdtempSync(join(tmpdir(), 'etymon-'));
  let runs;
  afterAll(() => rmSync(folder, { recursive: true }));
  beforeAll(async () => {
    const all = await Promise.all(
      CASES.map((text) => resolved([text, shortRun(1500, 30)], { files, models: { scaled } })),
    );
    runs = runMany(
      folder,
      all.map((each) => configXml(each)),
      { checks: true },
    );
  }, 900_000);

  test.each(CASES)('runs %j, and moves the tree', (text) => {
    const { trace, read } = runs[CASES.indexOf(text)]();
    const columns = trace();
    expect(columns.Sample.at(-1)).toBe(1500);
    expect(columns.posterior.every(Number.isFinite)).toBe(true);
    const ages = Object.keys(columns).filter((name) => /^height\(|^mrca\.age/.test(name));
    expect(
      ages.filter(
        (name) => new Set(columns[name]).size < 2 || columns[name].some((age) => age < 0),
      ),
    ).toEqual([]);
    expect(
      new Set(treesIn(read('run.nex')).map((tree) => String(cladesOf(tree)))).size,
    ).toBeGreaterThan(1);
  });
});

test.each(WITH_ADD_ONS)('%j names what it needs: %s', async (text, needs, { files: given }) => {
  const resolution = await resolved(text, { files: given });
  expect(addOnsFor(resolution.analysis).join(' and ')).toBe(needs);
  expect(configXml(resolution)).toContain(`It needs ${needs}.`);
});
