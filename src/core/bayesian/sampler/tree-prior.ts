// The densities of trees, with the constants that BEAST gives them.
import type { TreeModel } from '../model/analysis.ts';
import { yuleMarginal } from './calibrated-yule.ts';
import type { State } from './state.ts';

export function treeDensity({ prior, calibrations }: TreeModel, state: State): () => number {
  const { ages, root, tips } = state;
  switch (prior.kind) {
    case 'yule': {
      const rate = state.of(prior.birthRate);
      if (prior.conditionedOn === 'root') return () => birthDeath(state, rate[0], 0, 1, true);
      const marginal =
        prior.conditionedOn === 'tips' ? undefined : yuleMarginal(calibrations, state);
      return () => {
        let length = ages[root];
        for (let node = tips; node <= root; node++) length += ages[node];
        return (tips - 1) * Math.log(rate[0]) - rate[0] * length - (marginal?.(rate[0]) ?? 0);
      };
    }
    case 'birthDeath': {
      const { birthRate, turnover, sampledShare, conditionedOn } = prior;
      const [rate, deaths, share] = [birthRate, turnover, sampledShare].map((each) =>
        state.of(each),
      );
      return () => birthDeath(state, rate[0], deaths[0], share[0], conditionedOn === 'root');
    }
    case 'uniform':
      return () => (2 - tips) * Math.log(ages[root]);
    case 'coalescent':
      return coalescent(state, state.of(prior.populationSize), Float64Array.of(tips - 1));
    case 'skyline':
      return coalescent(state, state.of(prior.sizes), state.of(prior.groups));
    default:
      throw new Error(`The tree prior ${prior.kind} cannot be sampled.`);
  }
}

/** Gernhard (2008), with incomplete sampling after Stadler (2009). */
function birthDeath(
  { ages, root, tips }: State,
  rate: number,
  turnover: number,
  share: number,
  isRootGiven: boolean,
): number {
  const logDivisor = (age: number): number =>
    Math.log(share + (1 - share - turnover) * Math.exp(-rate * age));
  let total = 0;
  for (let node = tips; node < root; node++)
    total -= rate * ages[node] + 2 * logDivisor(ages[node]);
  const height = ages[root];
  const survival = 1 - turnover;
  if (isRootGiven)
    return (
      total +
      (tips - 2) * Math.log(rate * survival * (share + survival / Math.expm1(rate * height)))
    );
  const constant = (tips - 1) * Math.log(rate * share) + tips * Math.log(survival);
  return total + constant - 2 * rate * height - 3 * logDivisor(height);
}

/** Each size lasts for its group's number of coalescences (Drummond et al. 2005). */
function coalescent(
  { ages, tips }: State,
  sizes: Float64Array,
  groups: Float64Array,
): () => number {
  const sorted = new Float64Array(ages.length);
  const [samples, mergers] = [sorted.subarray(0, tips), sorted.subarray(tips)];
  return () => {
    sorted.set(ages);
    samples.sort();
    mergers.sort();
    let [total, time, sampled, merged] = [0, 0, 0, 0];
    for (let group = 0; group < groups.length; group++) {
      let exposure = 0;
      for (const end = merged + groups[group]; merged < end;) {
        const lineages = sampled - merged;
        const isSample = sampled < tips && samples[sampled] <= mergers[merged];
        const next = isSample ? samples[sampled++] : mergers[merged++];
        exposure += ((next - time) * lineages * (lineages - 1)) / 2;
        time = next;
      }
      total -= exposure / sizes[group] + groups[group] * Math.log(sizes[group]);
    }
    return total;
  };
}
