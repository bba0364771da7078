import { minimize } from '../statistics/lbfgs.ts';
import type { Candidates } from './reconstruction.ts';
import { normalize } from './root-model.ts';
import { SETTINGS } from './settings.ts';

/** A column, or the start of the word, as a classifier sees it. */
export interface Site {
  readonly features: readonly number[];
  /** The chances of the labels before any learning. */
  readonly prior: Candidates;
}

const STEPS = 30;
/** The prior chance of a label that the models do not suggest. */
const UNSUGGESTED = 0.003;

/** Multinomial logistic regression. A feature has weights only for the labels that it was seen with. */
export function train(
  examples: readonly [Site, label: number][],
  featureCount: number,
  leastSeen: number,
  progress: (share: number) => void,
): (site: Site) => Candidates {
  const counts = Map.groupBy(examples, ([, label]) => label);
  const used = examples.filter(([, label]) => (counts.get(label)?.length ?? 0) >= leastSeen);
  const size = 1 + used.reduce((most, [, label]) => Math.max(most, label), 0);
  const seen = Array.from({ length: featureCount }, () => new Map<number, number>());
  for (const [{ features }, label] of used) {
    for (const feature of features) seen[feature].set(label, (seen[feature].get(label) ?? 0) + 1);
  }
  const starts = new Int32Array(featureCount + 1);
  seen.forEach((own, feature) => (starts[feature + 1] = starts[feature] + own.size));
  const labels = Int32Array.from(seen.flatMap((own) => [...own.keys()]));
  const observed = Float64Array.from(seen.flatMap((own) => [...own.values()]));
  const powers = new Float64Array(labels.length);
  const base = new Float64Array(size).map((_, label) => (counts.has(label) ? UNSUGGESTED : 0));
  let chances = new Float64Array(size);
  // The more there is to learn from, the less the prior counts.
  const trust = 1 - ((1 - SETTINGS.trust) * used.length) / (used.length + 100);
  const judge = ({ features, prior }: Site): void => {
    const needed = prior.reduce((most, [label]) => Math.max(most, label + 1), size);
    if (needed > chances.length) chances = new Float64Array(needed);
    chances.fill(0).set(base);
    for (const [label, chance] of prior) chances[label] += chance ** trust;
    for (const feature of features) {
      for (let at = starts[feature]; at < starts[feature + 1]; at++)
        chances[labels[at]] *= powers[at];
    }
    normalize(chances);
  };
  const penalty = 1 / SETTINGS.knownVariance;
  let calls = 0;
  const objective = (weights: Float64Array, gradient: Float64Array): number => {
    progress(Math.min(1, calls++ / STEPS));
    let loss = 0;
    for (let at = 0; at < weights.length; at++) {
      powers[at] = Math.exp(weights[at]);
      gradient[at] = penalty * weights[at] - observed[at];
      loss += (penalty * weights[at] ** 2) / 2;
    }
    for (const [site, label] of used) {
      judge(site);
      loss -= Math.log(chances[label]);
      for (const feature of site.features) {
        for (let at = starts[feature]; at < starts[feature + 1]; at++)
          gradient[at] += chances[labels[at]];
      }
    }
    return loss;
  };
  const curvature = observed.map((count) => penalty + count ** 0.8);
  minimize(objective, new Float64Array(labels.length), curvature, STEPS);
  return (site) => {
    judge(site);
    const likely = [...chances.entries()].filter(([, chance]) => chance > 1e-5);
    return likely.sort((one, other) => other[1] - one[1]);
  };
}
