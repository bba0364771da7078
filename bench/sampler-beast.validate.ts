// The sampler beside long runs of BEAST on the same analyses, and beside the paper's results.
import { configXml } from '../src/core/bayesian/beast/write.ts';
import { infer, traceLines, treeLines } from '../src/core/bayesian/sampler/index.ts';
import { summarizeChains } from '../src/core/statistics/mcmc.ts';
import { mean } from '../src/core/statistics/summary.ts';
import { cladesOf, example, treesIn } from '../test/bayesian/support.ts';
import { lacksData, lacksProgram } from '../test/support/outside.ts';
import { traceOf } from '../test/support/programs.ts';
import { checkFamilies, compareRates, run, settled, shorter } from './support/beast-runs.ts';
import { chosen } from './support/chosen.ts';
import { target } from './support/measure.ts';

const DATED = `[model indoeuropean]
model = binaryctmc
rate_variation = false
frequencies = estimate
[admin]
log_all = false
log_params = true
[languages]
languages = Czech, Polish, Russian, Danish, Dutch, English, French, Italian, Romanian, Spanish
[clock default]
type = relaxed
[calibration]
Czech, Polish, Russian = 1200 - 1800
French, Italian, Romanian, Spanish = 1600 - 2000`;

const ANALYSES = {
  indoeuropean: ['indoeuropean', `${shorter(1_000_000)}[model indoeuropean]\nsynonyms = last`],
  austronesian: ['austronesian', shorter(200_000)],
  dated: ['indoeuropean', shorter(1_500_000), DATED],
};

/** The differences of the means, each in Monte Carlo standard errors, should look standard normal. */
function compare(title: string, pairs: [name: string, ours: number[], theirs: number[]][]) {
  const found = pairs.flatMap(([name, ...both]) => {
    const [ours, theirs] = both.map((values) => summarizeChains([values]));
    const difference = Math.abs(ours.mean - theirs.mean);
    const score = difference / Math.hypot(ours.standardError, theirs.standardError);
    return difference > 1e-6 * Math.abs(ours.mean) ? [{ name, difference, score }] : [];
  });
  if (found.length === 0) return;
  const worst = found.reduce((a, b) => (b.score > a.score ? b : a));
  const typical = Math.sqrt(mean(found.map(({ score }) => score ** 2)));
  console.log(
    `${title}: ${found.length} compared, ${typical.toFixed(2)} standard errors apart (root mean square)`,
  );
  target(`the most, for ${worst.name} (by ${worst.difference.toPrecision(2)})`, worst.score, {
    atMost: 4,
  });
}

for (const title of lacksData() || lacksProgram('beast2-mcmc')
  ? []
  : chosen(Object.keys(ANALYSES))[0]) {
  const [name, ...later] = ANALYSES[title];
  const resolution = await example(name, ...later);
  const theirs = run(title, name, configXml(resolution));
  const before = process.cpuUsage();
  const sampled = await infer(resolution.analysis);
  const { user, system } = process.cpuUsage(before);
  const seconds = ((user + system) / 1e6).toFixed(0);
  console.log(
    `\n${title}: stopped after ${seconds} CPU s, with a least ESS of ${sampled.leastEss?.toFixed(0)}`,
  );
  const [trace, nexus] = [
    traceOf([...traceLines(sampled)].join('')),
    [...treeLines(sampled)].join(''),
  ];
  const shared = sampled.columns.filter((column) => column in theirs.trace);
  compare(
    'means',
    shared.map((column) => [column, trace[column], settled(theirs.trace[column])]),
  );
  if (resolution.analysis.tree.samplesTopology) {
    const trees = [treesIn(nexus), settled(treesIn(theirs.read(`${name}.nex`)))].map((some) =>
      some.map(cladesOf),
    );
    const supports = [...new Set(trees.flat(2))]
      .map((clade) => [
        clade,
        ...trees.map((some) => some.map((clades) => Number(clades.includes(clade)))),
      ])
      .filter(([, ...both]) => both.some((has) => Math.abs(mean(has) - 0.5) < 0.45));
    compare('supports from 0.05 to 0.95', supports);
  }
  if (title === 'indoeuropean') checkFamilies(nexus);
  if (title === name) compareRates(name, trace);
}
