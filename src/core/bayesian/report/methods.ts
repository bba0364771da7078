import { VERSION } from '../../version.ts';
import { counted, grouped, listed } from '../../wording.ts';
import type { PriorInUse } from '../config/priors.ts';
import type { Resolution } from '../config/resolve.ts';
import type { Analysis, Partition } from '../model/analysis.ts';
import { distributionText, supportOf } from '../model/distribution.ts';
import {
  clockName,
  columnCount,
  MODEL_NAMES,
  REFERENCES,
  treePriorName,
  type Named,
} from './names.ts';

type Cite = (named: Named) => string;

/** A paragraph for a paper that says what the analysis does, and its references. */
export function methodsText({ analysis, priors }: Resolution): string {
  const { languages, clocks, partitions, geography, chain, logs } = analysis;
  const sources = new Set<keyof typeof REFERENCES>();
  const cite: Cite = ([name, source]) =>
    source ? (sources.add(source), `${name} (${source})`) : name;
  const sentences = [
    `We analysed ${counted(languages.length, 'language')} in ${cite(['BEAST 2.7', 'Bouckaert et al. 2019'])}, with XML that Etymon ${VERSION} wrote from a config in the format of ${cite(['BEASTling', 'Maurits et al. 2017'])}.`,
    ...partitions.flatMap((partition) => dataSentences(partition, partitions.length > 1, cite)),
    geography && `Locations followed a ${cite(['diffusion on the sphere', 'Bouckaert 2016'])}.`,
    ...clocks.map((clock) => {
      const which = clocks.length > 1 ? `The clock ${clock.name}` : 'The clock';
      const rate = clock.rate.prior ? 'estimated' : `fixed at ${clock.rate.start[0]}`;
      return `${which} was a ${cite(clockName(clock))}, with its rate ${rate}.`;
    }),
    ...treeSentences(analysis, cite),
    priors.length > 0 &&
      `The priors were as follows: ${priors.map((each) => priorText(each, priors)).join('; ')}.`,
    chain.pathSampling
      ? `The marginal likelihood was estimated by path sampling, in ${chain.pathSampling.steps} chains of ${grouped(chain.length)} steps.`
      : `A chain had ${grouped(chain.length)} steps${chain.ignoresData ? ' without the data' : ''}, and was sampled every ${grouped(logs.every)}.`,
  ];
  const references = [...sources].sort().map((source) => REFERENCES[source]);
  return `${[sentences.filter(Boolean).join(' '), ...references].join('\n\n')}\n`;
}

function priorText(
  { key, title, value, lower, upper }: PriorInUse,
  all: readonly PriorInUse[],
): string {
  const owner =
    all.filter((each) => each.title === title).length > 1 ? ` (${key.split(' ')[1]})` : '';
  const what = `${title[0].toLowerCase()}${title.slice(1)}${owner}`;
  if (typeof value === 'number') return `${what}, fixed at ${value}`;
  const [least, most] = supportOf(value);
  const cut =
    upper < most ? ` between ${lower} and ${upper}` : lower > least ? ` above ${lower}` : '';
  return `${what}, ${distributionText(value)}${cut}`;
}

function dataSentences(partition: Partition, isNamed: boolean, cite: Cite): string[] {
  const { name, features, isRecoded, isAscertained, rates, rateShape, gamma } = partition;
  const columns = isRecoded
    ? `, coded as ${counted(columnCount(partition), 'binary character')}`
    : '';
  const excluded = isAscertained
    ? 'constant characters'
    : isRecoded && 'characters that no language has';
  return [
    `The data${isNamed ? ` ${name}` : ''} had ${counted(features.length, 'feature')}${columns}, under the ${cite(MODEL_NAMES[partition.model])}.`,
    excluded && `The likelihood was corrected for the absence of ${excluded}.`,
    rateShape &&
      `We estimated ${counted(rates.length, 'relative rate')} for the features, drawn from a gamma distribution with mean 1.`,
    !rateShape && rates.length > 0 && 'The features had fixed relative rates.',
    gamma &&
      `Rates varied over characters by a gamma distribution in ${gamma.categories} categories.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function treeSentences({ tree, languages }: Analysis, cite: Cite): string[] {
  const { prior, samplesAges, samplesTopology, constraints, calibrations, tipDates } = tree;
  const dates = [
    ...calibrations.map(
      ({ name, originate, age }) =>
        `${originate ? 'the origin of ' : ''}${name} at ${distributionText(age)}`,
    ),
    ...tipDates.map(({ language, age }) => `${languages[language]} at ${distributionText(age)}`),
  ];
  const kept = [!samplesTopology && 'branching', !samplesAges && 'ages'].filter(Boolean);
  return [
    kept.length < 2 && `The tree prior was a ${cite(treePriorName(prior))}.`,
    kept.length > 0 && `We kept the ${kept.join(' and ')} of the starting tree.`,
    constraints.length > 0 &&
      `We constrained ${counted(constraints.length, 'group')} to be monophyletic.`,
    dates.length > 0 && `We dated ${listed(dates, Infinity)}, in time before the present.`,
  ].filter((sentence) => typeof sentence === 'string');
}
