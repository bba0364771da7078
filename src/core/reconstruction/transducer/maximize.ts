// The M step: the weights under which the sampled choices are likeliest, with a Gaussian penalty.
import { minimize } from '../../statistics/lbfgs.ts';
import { GAP } from '../alphabet.ts';
import { SETTINGS } from '../settings.ts';
import type { Factor, Weights } from './weights.ts';

/** The choices as counts. A factor's numbers, one for each outcome, begin at its start. */
interface Tally {
  readonly factors: Factor[];
  readonly starts: number[];
  readonly counts: Float64Array;
  /** Four numbers each: the starts of two factors, how many outcomes, and how often it arose. */
  readonly situations: Int32Array;
}

/** `choices` are as `Transducer` notes them, from one history of each word. */
export function maximize(weights: Weights, choices: readonly number[]): void {
  const { factors, starts, counts, situations } = tally(weights, choices);
  const point = weights.extended();
  const seen = new Float64Array(point.length);
  factors.forEach((factor, index) => weights.spread(factor, counts, starts[index], seen));
  const penalty = 1 / SETTINGS.variance;
  const [values, expected] = [counts.slice(), counts.slice()];
  const objective = (at: Float64Array, gradient: Float64Array): number => {
    weights.use(point);
    factors.forEach((factor, index) => weights.evaluate(factor, values, starts[index]));
    let loss = expect(situations, values, expected.fill(0));
    for (let index = 0; index < at.length; index++) {
      loss += at[index] * ((penalty * at[index]) / 2 - seen[index]);
      gradient[index] = penalty * at[index] - seen[index];
    }
    factors.forEach((factor, index) => weights.spread(factor, expected, starts[index], gradient));
    return loss;
  };
  const curvature = seen.map((count) => penalty + count ** 0.9);
  minimize(objective, point, curvature, SETTINGS.steps);
  weights.use(point);
}

/** Adds up each outcome's expected count, and gives the summed logarithms of the totals. */
function expect(situations: Int32Array, values: Float64Array, expected: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < situations.length; at += 4) {
    const input = situations[at];
    const output = situations[at + 1];
    const outcomes = situations[at + 2];
    let total = 0;
    for (let to = 0; to < outcomes; to++) total += values[input + to] * values[output + to];
    sum += situations[at + 3] * Math.log(total);
    const scale = situations[at + 3] / total;
    for (let to = 0; to < outcomes; to++) {
      const count = scale * values[input + to] * values[output + to];
      expected[input + to] += count;
      expected[output + to] += count;
    }
  }
  return sum;
}

function tally(weights: Weights, choices: readonly number[]): Tally {
  const { size } = weights.alphabet;
  const factors: Factor[] = [];
  const starts = [0];
  const add = (factor: Factor): number => {
    starts.push(starts[factors.length] + weights.outcomes[factor.branch].length);
    return factors.push(factor) - 1;
  };
  const outputs = new Map<number, number>();
  const situations: number[] = [];
  const seen: number[] = [];
  const sorted = Float64Array.from(choices).sort();
  let [inputKey, situation, input, output] = [-1, -1, 0, 0];
  for (let at = 0, end = 0; at < sorted.length; at = end) {
    while (sorted[end] === sorted[at]) end++;
    const outcome = sorted[at] % size;
    if ((sorted[at] - outcome) / size !== situation) {
      situation = (sorted[at] - outcome) / size;
      const last = situation % size;
      if ((situation - last) / size !== inputKey) {
        inputKey = (situation - last) / size;
        input = add(weights.inputFactor(inputKey, true));
      }
      const { branch } = factors[input];
      output = outputs.get(branch * size + last) ?? add(weights.outputFactor(branch, last, true));
      outputs.set(branch * size + last, output);
      situations.push(starts[input], starts[output], weights.outcomes[branch].length, 0);
    }
    weights.addOutcome(factors[input], outcome);
    if (outcome !== GAP) weights.addOutcome(factors[output], outcome);
    const place = weights.outcomes[factors[input].branch].indexOf(outcome);
    seen.push(starts[input] + place, starts[output] + place, end - at);
    situations[situations.length - 1] += end - at;
  }
  const counts = new Float64Array(starts[factors.length]);
  for (let at = 0; at < seen.length; at += 3) {
    counts[seen[at]] += seen[at + 2];
    counts[seen[at + 1]] += seen[at + 2];
  }
  return { factors, starts, counts, situations: Int32Array.from(situations) };
}
