// BEASTling's own test configs, against a record of how its last version resolves them.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addOnsFor, configXml } from '../../src/core/bayesian/beast/write.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { lacksBeast, runMany } from '../support/beast-batch.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { cladesOf, glottolog, resolved, shortRun, treesIn } from './support.ts';

const lacks = lacksData();
const folder = dataPath('beastling');
const read = (path: string) => readFileSync(join(folder, 'tests', path), 'utf8');
const records = lacks ? [] : JSON.parse(read('expected.json'));
const cases = (outcome: string) =>
  records
    .filter((each) => each.outcome === outcome)
    .map((each) => [each.configs.join(' + '), each]);

const textsOf = ({ configs }) => configs.map((name) => read(`configs/${name}`));
/** Two configs have a misspelt section, which BEASTling skipped. */
const SKIPPED = /\[calibrations\][^]*/;
const resolve = (record, ...later: string[]) =>
  resolved([...textsOf(record).map((text) => text.replace(SKIPPED, '')), ...later], {
    folder,
    glottolog,
  });

const rounded = (value: number) => Number(value.toPrecision(12));

/** The record, but for BEASTling's defects. */
function corrected(record) {
  const expected = structuredClone(record);
  const dates = Object.entries(expected.calibrations);
  for (const [, date] of dates) if (date.params[1] > 9e18) date.params[1] = Infinity;
  if (record.configs.includes('calibration_tip_offset.conf')) {
    // It took the mean of rlognormal for the median.
    dates[0][1].params[0] -= 0.5;
  }
  if (dates.some(([name]) => name.endsWith('_tip'))) {
    // It forced a frozen coalescent, and did not let the dates give the tree a scale.
    expected.treePrior = 'skyline';
    expected.models.model.ascertained = expected.clocks.default.estimateRate = true;
  }
  for (const clock of Object.values(expected.clocks)) {
    // It ignored the prior.
    if (clock.type === 'strict_with_prior')
      Object.assign(clock, { type: 'strict', estimateRate: true });
  }
  for (const [, date] of dates) date.params = date.params.map(rounded);
  return expected;
}

function asRecord({ languages, tree, partitions, clocks }) {
  const date = (age, members, originate = false) => {
    const {
      kind = 'point',
      offset = 0,
      ...rest
    } = typeof age === 'number' ? { from: age, to: age } : age;
    const params = Object.values<number>(rest).map(rounded);
    return {
      dist: kind.toLowerCase(),
      params,
      offset,
      originate,
      languages: members.map((at) => languages[at]),
    };
  };
  const byName = (all, value) => Object.fromEntries(all.map((each) => [each.name, value(each)]));
  return {
    languages,
    treePrior: tree.prior.kind.toLowerCase(),
    calibrations: Object.fromEntries([
      ...tree.calibrations.map((each) => [
        each.name + (each.originate ? '_originate' : ''),
        date(each.age, each.languages, each.originate),
      ]),
      ...tree.tipDates.map(({ language, age }) => [
        `${languages[language]}_tip`,
        date(age, [language]),
      ]),
    ]),
    models: byName(partitions, ({ features, isAscertained, clock }) => ({
      features: features.map(({ name }) => name),
      states: features.map(({ values }) => values.length),
      ascertained: isAscertained,
      clock,
    })),
    clocks: byName(clocks, ({ kind, rate }) => ({
      type: kind.replace('Local', ''),
      estimateRate: rate.prior !== undefined,
    })),
  };
}

const groupsOf = ({ languages }, clades) =>
  clades.map((clade) => clade.languages.map((at) => languages[at]).join()).toSorted();

describe.skipIf(lacks)('the suite', () => {
  const isRandom = ([name]) => name.includes('subsample');
  test.each(cases('ok').filter(isRandom))('%s has the recorded size', async (_, record) => {
    expect((await resolve(record)).analysis.languages).toHaveLength(record.languages.length);
  });

  test.each(cases('ok').filter((each) => !isRandom(each)))(
    '%s resolves as recorded',
    async (_, record) => {
      const { analysis } = await resolve(record);
      const { monophyly, ...expected } = corrected(record);
      const { configs, outcome } = record;
      expect({ configs, outcome, ...asRecord(analysis) }).toEqual(expected);
      const clades = monophyly ? cladesOf(parseNewick(monophyly.replace(/;?$/, ';'))[0]) : [];
      // The top of the recorded tree only joins the families.
      const top = clades.toSorted((a, b) => b.length - a.length)[0];
      expect(groupsOf(analysis, analysis.tree.constraints)).toEqual(
        clades.filter((clade) => clade !== top),
      );
    },
  );

  const CAUSES = {
    bad_cal_endpoints: /4\.8 must be more than 5\.2/,
    bad_frequencies: /line \d+: frequencies cannot be "nonsense"/,
    bad_overlap: /overlap cannot be "nonsense"/,
    bad_share_params: /share_params cannot be/,
    bad_wrong_tree_filename: /monophylyl\.nex is neither a file nor/,
    cal_originate_root: /has no parent/,
    misspelled_clock: /no section \[clock mai_clok\]/,
    no_langs: /families leaves no language/,
    no_model: /needs the option model/,
    no_model_sec: /needs a \[model NAME\]/,
    bad_cal_monophyly: /No tree can have both .* aal/,
    geo_prior: /needs a \[geography\]/,
  };
  test.each(cases('error'))('%s is refused for its own cause', async (_, record) => {
    await expect(resolve(record)).rejects.toThrow(
      CAUSES[/(\w+)\.conf$/.exec(record.configs.at(-1))![1]],
    );
  });

  test('a misspelt section is refused with its line and a suggestion', async () => {
    await expect(resolved(read('configs/random_estimated.conf'), { folder })).rejects.toThrow(
      /line \d+: There is no section \[calibrations\]\. Did you mean calibration\?/,
    );
  });
});

describe.skipIf(lacks || lacksBeast())('the suite in real BEAST', () => {
  const runs = new Map();
  const scratch = mkdtempSync(join(tmpdir(), 'etymon-'));
  afterAll(() => rmSync(scratch, { recursive: true }));
  beforeAll(async () => {
    const xmls: string[] = [];
    for (const [name, record] of cases('ok')) {
      const resolution = await resolve(record, shortRun(1000));
      if (addOnsFor(resolution.analysis).length > 0) continue;
      const at = xmls.push(configXml(resolution)) - 1;
      runs.set(name, { analysis: resolution.analysis, run: () => results[at]() });
    }
    const results = runMany(scratch, xmls, { checks: true });
  }, 900_000);

  test.each(cases('ok'))('%s runs, or needs an add-on', (name) => {
    expect(runs.has(name)).toBe(!/geo|ancestral/.test(name));
    if (!runs.has(name)) return;
    const { analysis, run } = runs.get(name);
    const { trace, read: output } = run();
    expect(trace().Sample.at(-1)).toBe(1000);
    expect(trace().posterior.every(Number.isFinite)).toBe(true);
    const lengths = new Set(trace()['Tree.t:beastlingTree.treeLength']);
    expect(lengths.size === 1).toBe(name.includes('starting_tree'));
    if (lengths.size === 1) return;
    const trees = treesIn(output('run.nex')).map(cladesOf);
    const required = groupsOf(analysis, [
      ...analysis.tree.constraints,
      ...analysis.tree.calibrations,
    ]).filter((clade) => clade.includes(','));
    for (const clades of trees) expect(clades).toEqual(expect.arrayContaining(required));
    const inner = new Set([...required, analysis.languages.join()]);
    const isFree = !name.includes('no_topology') && inner.size < analysis.languages.length - 1;
    expect(new Set(trees.map(String)).size > 1).toBe(isFree);
  });
});
