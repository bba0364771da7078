// The terms of the prior, under the names that the XML gives them.
import { uniqueNames } from '../../formats/names.ts';
import type { Analysis } from '../model/analysis.ts';
import { priorId, treePriorId } from '../model/ids.ts';
import { calibratedAge } from './calibrated-yule.ts';
import { logDensityOf, logFactorial, logUnitGamma } from './densities.ts';
import { parametersOf, type State } from './state.ts';
import { treeDensity } from './tree-prior.ts';

/** A column of the log. */
export interface Column {
  readonly id: string;
  readonly value: () => number;
}

export interface Prior {
  /** The logs of the densities of dates, each with the age that it is about. */
  readonly dates: readonly (Column & { readonly age: Column })[];
  /** The other terms that change with the tree. The first is the tree prior. */
  readonly tree: readonly Column[];
  readonly parameters: readonly Column[];
}

/** At a frequency of 0, BEAST could not find the eigenvalues. */
const LEAST_FREQUENCY = 1e-6;

export function priorOf(analysis: Analysis, state: State): Prior {
  const { prior } = analysis.tree;
  const tree: Column[] = [
    { id: treePriorId(prior.kind), value: treeDensity(analysis.tree, state) },
  ];
  const rootAge = prior.kind === 'uniform' && prior.rootAge && logDensityOf(prior.rootAge);
  // No proposal breaks a constraint or gives a language a negative age.
  if (rootAge) tree.push({ id: 'constraints:tree', value: () => rootAge(state.ages[state.root]) });
  return { dates: datesOf(analysis, state), tree, parameters: parameterTerms(analysis, state) };
}

function datesOf({ labels, tree }: Analysis, state: State): Prior['dates'] {
  const unique = uniqueNames([...labels, ...tree.calibrations.map(({ id }) => id)]);
  const tips = tree.tipDates.flatMap(({ language, age: distribution }) => {
    if (typeof distribution === 'number') return [];
    const age = { id: `height(${labels[language]})`, value: () => state.ages[language] };
    return [{ name: unique(`${labels[language]}_tipMRCA`), distribution, age }];
  });
  const clades = tree.calibrations.map((calibration) => {
    const { id: name, originate, age: distribution } = calibration;
    const id = `mrca.age(${name}${originate ? '.originate' : ''})`;
    return { name, distribution, age: { id, value: calibratedAge(calibration, state) } };
  });
  return [...tips, ...clades].map(({ name, distribution, age }) => {
    const density = logDensityOf(distribution);
    return { id: `logP(mrca(${name}))`, value: () => density(age.value()), age };
  });
}

function parameterTerms(analysis: Analysis, state: State): Column[] {
  const terms: Column[] = [];
  for (const parameter of parametersOf(analysis)) {
    const { id, prior, lower, upper } = parameter;
    if (!prior) continue;
    const [at, density] = [state.of(parameter), logDensityOf(prior)];
    const value = (): number => (at[0] >= lower && at[0] <= upper ? density(at[0]) : -Infinity);
    terms.push({ id: priorId(id), value });
  }
  const { prior } = analysis.tree;
  if (prior.kind === 'skyline') {
    const [first, sizes] = [state.of(prior.populationSize), state.of(prior.sizes)];
    const value = (): number =>
      sizes.reduce((total, size, at) => {
        const mean = at === 0 ? first[0] : sizes[at - 1];
        return total - Math.log(mean) - size / mean;
      }, 0);
    terms.push({ id: priorId(prior.sizes.id), value });
  }
  for (const { id, substitutions, rates, rateShape } of analysis.partitions) {
    for (const { frequencies } of substitutions) {
      if (!frequencies.isEstimated) continue;
      const shares = state.of(frequencies);
      const flat = logFactorial(shares.length - 1);
      const value = (): number => (areFrequencies(shares) ? flat : -Infinity);
      terms.push({ id: priorId(frequencies.id), value });
    }
    if (!rateShape) continue;
    const value = (): number => logUnitGamma(state.of(rates), state.of(rateShape)[0]);
    terms.push({ id: `featureClockRatePrior.s:${id}`, value });
  }
  return terms;
}

function areFrequencies(shares: Float64Array): boolean {
  return shares.every((share) => share >= LEAST_FREQUENCY);
}

export function totalOf(terms: readonly Column[]): number {
  let total = 0;
  for (const term of terms) total += term.value();
  return total;
}
