// The two examples of Maurits et al. (2017) in real BEAST, and the first beside the paper's own XML.
import { configXml } from '../src/core/bayesian/beast/write.ts';
import { effectiveSampleSize } from '../src/core/statistics/mcmc.ts';
import { example } from '../test/bayesian/support.ts';
import { lacksData, lacksProgram } from '../test/support/outside.ts';
import {
  checkFamilies,
  compareRates,
  published,
  run,
  settled,
  shorter,
} from './support/beast-runs.ts';
import { target } from './support/measure.ts';

function leastEss({ trace, minutes }: ReturnType<typeof run>) {
  const columns = Object.keys(trace).filter((column) =>
    /^(posterior|likelihood)$|height$|^featureClockRate:/i.test(column),
  );
  const [[least, column]] = columns
    .map((each) => [effectiveSampleSize(settled(trace[each])), each] as const)
    .toSorted((a, b) => a[0] - b[0]);
  console.log(`least ESS ${least.toFixed(0)} (${column}) in ${minutes.toFixed(1)} CPU minutes`);
  return least / minutes;
}

if (!lacksData() && !lacksProgram('beast2-mcmc')) {
  const lexical = await example(
    'indoeuropean',
    `${shorter(1_000_000)}[model indoeuropean]\nsynonyms = last`,
  );
  const ours = run('indoeuropean', 'indoeuropean', configXml(lexical));
  checkFamilies(ours.read('indoeuropean.nex'));
  compareRates('indoeuropean', ours.trace);

  const structural = await example('austronesian', shorter(200_000));
  compareRates('austronesian', run('austronesian', 'austronesian', configXml(structural)).trace);

  const theirs = run(
    'baseline-indoeuropean',
    'indoeuropean',
    published('baselines', 'indoeuropean.xml'),
  );
  target(
    "least ESS per CPU minute, over that of the paper's XML",
    leastEss(ours) / leastEss(theirs),
    { atLeast: 2 },
  );
}
