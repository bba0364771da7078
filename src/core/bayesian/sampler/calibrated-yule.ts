// The density that a Yule process gives to the calibrated ages (Heled and Drummond 2012, 2015).
import { logSumExp } from '../../statistics/summary.ts';
import type { Calibration } from '../model/analysis.ts';
import { nest, upwards } from '../model/clades.ts';
import { logFactorial } from './densities.ts';
import type { State } from './state.ts';

/** Reads the age that a calibration is about. */
export function calibratedAge({ languages, originate }: Calibration, state: State): () => number {
  const node = languages.reduce((a, b) => state.ancestor(a, b));
  return () => state.ages[originate && node !== state.root ? state.parents[node] : node];
}

/** Its logarithm for a birth rate. One calibration, and two nested ones, have closed forms. */
export function yuleMarginal(
  calibrations: readonly Calibration[],
  state: State,
): (rate: number) => number {
  const sorted = calibrations.toSorted((a, b) => a.languages.length - b.languages.length);
  const readers = sorted.map((each) => calibratedAge(each, state));
  const [inner, outer] = sorted;
  const isNested = sorted.length === 2 && outer.languages.includes(inner.languages[0]);
  const size = inner.languages.length;
  const holdsAll = sorted[sorted.length - 1].languages.length === state.tips;
  const general = sorted.length > 1 && !isNested ? overAllTrees(sorted, state.tips) : undefined;
  /** Of ages in units of the waiting time for a split. */
  const density = (ages: number[]): number => {
    if (general) return general(ages);
    const logGrown = ages.map((age) => Math.log(-Math.expm1(-age)));
    if (inner.originate) return (size - 1) * logGrown[0] - 2 * ages[0];
    const stem = (holdsAll ? 2 : 3) * ages[ages.length - 1];
    if (!isNested) return (size - 2) * logGrown[0] - stem;
    const others = outer.languages.length - size;
    const [young, old] = ages.map((age) => -Math.expm1(-age));
    const ways =
      others * (others + 1) * old ** 2 -
      2 * others * (others - 1) * old * young +
      (others - 1) * (others - 2) * young ** 2;
    return (
      (size - 2) * logGrown[0] + (others - 3) * logGrown[1] + Math.log(ways / 2) - ages[0] - stem
    );
  };
  let [known, value]: [number[], number] = [[], 0];
  return (rate) => {
    const ages = readers.map((read) => rate * read());
    if (ages.some((age, at) => age !== known[at])) [known, value] = [ages, density(ages)];
    return value + ages.length * Math.log(rate);
  };
}

/**
 * Given the calibrated ages, the lineages of each clade merge independently of all others. So each
 * is summed on its own, over how many of them are left when a calibrated subclade joins them.
 */
function overAllTrees(
  calibrations: readonly Calibration[],
  tips: number,
): (ages: number[]) => number {
  const groups = calibrations.map(({ languages, name }, at) => ({ languages, title: name, at }));
  const clades = upwards(nest(Array<string>(tips).fill(''), groups)).filter(
    ({ children }) => children.length > 0,
  );
  const logFactorials = Array.from({ length: tips + 1 }, (_, count) => logFactorial(count));
  /** The number of ways in which that many lineages can merge into one, in order. */
  const logOrders = (count: number): number =>
    count === 0 ? 0 : logFactorials[count] + logFactorials[count - 1] - (count - 1) * Math.LN2;
  /** From the log weight of each number of lineages at one age, that at a later one. */
  const merged = (weights: number[], from: number, to: number): number[] => {
    const logSpan = Math.log(-Math.expm1(from - to)) - from;
    return weights.map((weight, left) => {
      if (left === 0) return weight;
      const terms = weights.slice(left).map((before, mergers) => {
        const timing = mergers === 0 ? 0 : mergers * logSpan - logFactorials[mergers];
        return before + timing + logOrders(left + mergers) - logOrders(left);
      });
      return logSumExp(terms);
    });
  };
  return (ages) => {
    let total = logFactorials[tips];
    for (const { children, groups: own, languages } of clades) {
      const joins = children.flatMap((child) => child.groups.map(({ at }) => ages[at]));
      let weights = [...Array<number>(children.length - joins.length).fill(-Infinity), 0];
      let time = 0;
      for (const age of joins.sort((a, b) => a - b)) {
        weights = [-Infinity, ...merged(weights, time, age)];
        time = age;
      }
      if (own.length === 0) {
        total += logSumExp(
          weights.map(
            (weight, count) => weight + logOrders(count) - count * time - logFactorials[count],
          ),
        );
      } else {
        const age = ages[own[0].at];
        total += merged(weights, time, age)[2] - (languages.length === tips ? 2 : 1) * age;
      }
    }
    return total;
  };
}
