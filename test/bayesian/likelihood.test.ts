import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CLASSES } from '../../src/core/bayesian/beast/classes.ts';
import { configXml } from '../../src/core/bayesian/beast/write.ts';
import { exportWordlist } from '../../src/core/formats/export/export.ts';
import { awkward } from '../exchange/samples.ts';
import { lacksBeast, runMany } from '../support/beast-batch.ts';
import { scratch } from '../support/cli.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { runBeast } from '../support/programs.ts';
import { covarion, logLikelihood, reversible } from './pruning.ts';
import { cladesOf, config, example, resolved, shortRun, treesIn } from './support.ts';

// Typed out from the table: each meaning's sets, and its states by the last word of each cell.
const SETS = {
  eye: ['1100?0', '0011?1'],
  hand: ['110000', '011000', '000110', '000001'],
  moon: ['111?00', '000?10', '000?11'],
  sun: ['100010', '011000', '000101'],
};
const STATES = { eye: 'aabb?b', hand: 'abbccd', moon: 'aaa?cc', sun: 'abbcac' };
const BINARY = ['0', '1'];
const FIXED =
  '[languages]\nstarting_tree = (((A:0.1,B:0.1):0.25,C:0.35):0.15,(D:0.4,(E:0.2,F:0.2):0.2):0.1);\n';

const constant = (column: string, symbol: string) => column.replace(/[^?]/g, symbol);
const sum = (values: number[]) => values.reduce((total, value) => total + value);

/** The log-likelihood by a process for each feature, from the logged values in `at`. */
const recoded =
  (process, excluded: string[], speeds = [1]) =>
  (tree, at) =>
    sum(
      Object.entries(SETS).map(([name, sets]) => {
        const rate = at('clockRate.c:default') * (at(`featureClockRate:m:${name}`) ?? 1);
        const unobservable = excluded.map((symbol) => constant(sets[0], symbol));
        return logLikelihood(
          tree,
          [...'ABCDEF'],
          process(at, name),
          sets,
          unobservable,
          speeds.map((each) => each * rate),
        );
      }),
    );
const multistate = (process, isAscertained: boolean) => (tree, at) =>
  sum(
    Object.entries(STATES).map(([name, column]) => {
      const symbols = [...new Set(column.replace('?', ''))].toSorted();
      const shares = symbols.map(
        (each) => (column.split(each).length - 1) / column.replace('?', '').length,
      );
      const rate = at('clockRate.c:default') * (at(`featureClockRate:m:${name}`) ?? 1);
      const unobservable = isAscertained ? symbols.map((symbol) => constant(column, symbol)) : [];
      return logLikelihood(
        tree,
        [...'ABCDEF'],
        process(shares, symbols, at, name),
        [column],
        unobservable,
        [rate],
      );
    }),
  );
const estimated = (at, id: string, count = 2) =>
  Array.from({ length: count }, (_, state) => at(`${id}.${state + 1}`));
const sharedCovarion = (shares) => (at) =>
  covarion(shares(at), at('covarion_alpha.s:m'), at('covarion_s.s:m'));
// Of exponential rates, the medians of the quarters.
const MEDIANS = [1, 3, 5, 7].map((eighths) => -Math.log(1 - eighths / 8));

const CASES = {
  Mk: [config('mk', FIXED), multistate((shares, symbols) => reversible(shares, symbols), false)],
  'Mk, corrected, with rates and estimated frequencies': [
    config('mk', `ascertained = true\nrate_variation = true\nfrequencies = estimate\n${FIXED}`),
    multistate(
      (_, symbols, at, name) =>
        reversible(estimated(at, `feature_freqs_param.s:m:${name}`, symbols.length), symbols),
      true,
    ),
  ],
  'Mk with dates': [
    config(
      'mk',
      'frequencies = uniform\n[calibration]\nA = 300\nB = 100 - 200\nroot = 2000 - 3000',
    ),
    multistate(
      (shares, symbols) =>
        reversible(
          shares.map(() => 1 / shares.length),
          symbols,
        ),
      true,
    ),
  ],
  BSVS: [
    config('bsvs', `ascertained = true\n${FIXED}`),
    multistate((shares, symbols, at, name) => {
      const pairs = symbols.flatMap((_, from) =>
        symbols.map((_, to) => `${from}${to}`).slice(from + 1),
      );
      return reversible(shares, symbols, (from, to) => {
        const number = pairs.indexOf([from, to].toSorted().join('')) + 1;
        return pairs.length === 1
          ? 1
          : at(`relativeGeoRates.s:m:${name}.${number}`) *
              at(`rateIndicator.s:m:${name}.${number}`);
      });
    }, true),
  ],
  'binary CTMC with gamma rates': [
    config(
      'binaryctmc',
      `frequencies = estimate\ngamma_categories = 4\n${FIXED}[priors]\ngamma_shape = 1`,
    ),
    recoded(
      (at) => reversible(estimated(at, 'freqs_param.s:m'), BINARY),
      ['0'],
      MEDIANS.map((each) => (4 * each) / sum(MEDIANS)),
    ),
  ],
  'binary CTMC, corrected for sets that all have': [
    config('binaryctmc', `frequencies = uniform\nascertained = true\n${FIXED}`),
    recoded(() => reversible([0.5, 0.5], BINARY), BINARY),
  ],
  // Of the 89 known cells, with an empty column for each meaning, 24 are 1.
  'covarion with empirical frequencies and rates': [
    config('covarion', `rate_variation = true\n${FIXED}`),
    recoded(
      sharedCovarion(() => [0.73, 0.27]),
      ['0'],
    ),
  ],
  'covarion, corrected, with robust eigenvalues and a relaxed clock': [
    config(
      'covarion',
      `ascertained = true\nfrequencies = estimate\nuse_robust_eigensystem = true\n${FIXED}[clock default]\ntype = relaxed`,
    ),
    recoded(
      sharedCovarion((at) => estimated(at, 'freqs_param.s:m')),
      BINARY,
    ),
  ],
  'a covarion for each meaning, with a random local clock': [
    config(
      'covarion',
      `share_params = false\nfrequencies = uniform\n${FIXED}[clock default]\ntype = random`,
    ),
    recoded(
      (at, name) =>
        covarion([0.5, 0.5], at(`covarion_alpha.s:m:${name}`), at(`covarion_s.s:m:${name}`)),
      ['0'],
    ),
  ],
} as const;

describe.skipIf(lacksBeast())("BEAST's log-likelihood", () => {
  const folder = mkdtempSync(join(tmpdir(), 'etymon-'));
  let runs;
  afterAll(() => rmSync(folder, { recursive: true }));
  beforeAll(async () => {
    const all = await Promise.all(
      Object.values(CASES).map(([text]) => resolved([text, shortRun(1500, 500)])),
    );
    runs = runMany(
      folder,
      all.map((each) => configXml(each)),
      { checks: true },
    );
  });

  test.each(Object.keys(CASES))('equals an independent pruning calculation: %s', (name) => {
    const { trace, read } = runs[Object.keys(CASES).indexOf(name)]();
    const [columns, trees] = [trace(), treesIn(read('run.nex'))];
    expect(trees).toHaveLength(4);
    trees.forEach((tree, sample) => {
      const expected = CASES[name][1](tree, (column: string) => columns[column]?.[sample]);
      expect(columns.likelihood[sample]).toBeCloseTo(expected, 7);
    });
  });

  test('is right for an export with awkward names, loans and unjudged words', async () => {
    const [{ content }] = await exportWordlist(awkward, 'beast', {
      meaningRates: true,
      chainLength: 2000,
    });
    const { trace, trees } = runBeast(scratch()(), content as string);
    const still = Object.keys(trace).filter((name) => new Set(trace[name]).size < 5);
    expect(still).toEqual(['clockRate.c:default']);
    const sampled = treesIn(trees);
    expect(new Set(sampled.map((tree) => String(cladesOf(tree)))).size).toBeGreaterThan(20);
    const labels = [
      'A_B',
      'Old_Norse',
      'Xa_Xa_seed',
      'hand',
      'Oodham_x_y',
      'language_6',
      'prior_2',
    ];
    const meanings = {
      hand: ['0000000', '1100000', '0111000', '0000100', '0000011'],
      all: ['0000?0?', '11?0?0?', '0011?0?', '00?0?1?'],
      'hill___big__--___': ['00000?0', '10001?0', '01000?0', '00110?0', '00000?1'],
    };
    const at = (column: string) => trace[column.replace(':m', ':cognates')][2000];
    const process = sharedCovarion((each) => estimated(each, 'freqs_param.s:m'))(at);
    const terms = Object.entries(meanings).map(([name, [unseen, ...sets]]) =>
      logLikelihood(
        sampled[2000],
        labels,
        process,
        sets,
        [unseen],
        [at(`featureClockRate:m:${name}`)],
      ),
    );
    // The trees are logged to eight decimals.
    expect(trace.likelihood[2000]).toBeCloseTo(sum(terms), 3);
  });

  test.skipIf(lacksData())("starts the Austronesian example as BEASTling's XML does", async () => {
    // The first sample comes after one move, so the only move left is one of a spare parameter.
    const atStart = (xml: string) =>
      xml
        .replace(/<operator [^>]*\/>|<operator [^]*?<\/operator>/g, '')
        .replace(/chainLength="\d+"/, 'chainLength="0"')
        .replaceAll('fileName="austronesian', 'fileName="run')
        .replace('</state>', `<stateNode id="spare" spec="${CLASSES.real}" value="1"/></state>`)
        .replace(
          '</run>',
          `<operator spec="${CLASSES.scale}" parameter="@spare" weight="1"/></run>`,
        );
    const baseline = readFileSync(dataPath('beastling/baselines/austronesian.xml'), 'utf8');
    const resolution = await example('austronesian');
    expect(resolution.warnings.join()).toMatch(/not ultrametric.*age 0/);
    const xml = atStart(configXml(resolution));
    const [theirs, inJava] = runMany(folder, [atStart(baseline), xml]).map((run) => run().trace());
    // BEAST prints this sum, with BEASTling's priors, as the "start likelihood".
    expect(theirs.posterior[0]).toBeCloseTo(-2898.348364896, 6);
    expect(inJava.likelihood[0]).toBeCloseTo(theirs.likelihood[0], 4);
    const { trace, output } = runBeast(scratch()(), xml);
    expect(output).toContain('Using BEAGLE');
    expect(trace.likelihood[0]).toBeCloseTo(inJava.likelihood[0], 6);
  });
});
