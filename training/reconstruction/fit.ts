import { combine, type CueWeights } from '../../src/core/reconstruction/combination.ts';
import type { Cues } from '../../src/core/reconstruction/cues.ts';
import { candidatesOf, likeliest } from '../../src/core/reconstruction/history.ts';
import { minimize } from '../../src/core/statistics/lbfgs.ts';
import { distanceToGold, mean } from '../../test/support/protoforms.ts';
import type { Examples } from './examples.ts';

const PENALTY = 0.02;

/** A choice among options, each given by its cues. */
type Choice = { options: readonly Cues[]; right: number; weight: number };

/** Each family counts once, and within it each data set. */
export function fitWeights(families: Examples[][]): CueWeights {
  const [gaps, sounds]: Choice[][] = [[], []];
  for (const family of families) {
    for (const { sets } of family) {
      const length = mean(sets.map(({ forms }) => forms[0].length));
      const weight = 1 / (family.length * sets.length * Math.sqrt(length));
      for (const { cues, right } of sets) {
        cues.forEach((column, at) => {
          // Where the right sound is no candidate, a gap and a wrong sound cost the same.
          if (right[at] < 0) return;
          gaps.push({ options: [column.gap, {}], right: Math.sign(right[at]), weight });
          if (right[at] === 0 || column.sounds.length === 1) return;
          sounds.push({ options: column.sounds, right: right[at] - 1, weight });
        });
      }
    }
  }
  return { gap: fitChoices(gaps), sound: fitChoices(sounds) };
}

/** Conditional logistic regression. */
function fitChoices(choices: Choice[]): Cues {
  const names = Object.keys(choices[0].options[0]);
  const size = names.length;
  const values = Float64Array.from(
    choices.flatMap(({ options }) =>
      options.flatMap((cues) => names.map((name) => cues[name] ?? 0)),
    ),
  );
  const odds = new Float64Array(32);
  const objective = (weights: Float64Array, gradient: Float64Array) => {
    gradient.set(weights.map((each) => PENALTY * each));
    let [loss, start] = [weights.reduce((sum, each) => sum + (PENALTY * each ** 2) / 2, 0), 0];
    for (const { options, right, weight } of choices) {
      let total = 0;
      for (let option = 0; option < options.length; option++) {
        let score = 0;
        for (let at = 0; at < size; at++) score += weights[at] * values[start + option * size + at];
        total += odds[option] = Math.exp(score);
      }
      loss -= weight * Math.log(odds[right] / total);
      for (let option = 0; option < options.length; option++) {
        const excess = weight * (odds[option] / total - Number(option === right));
        for (let at = 0; at < size; at++) gradient[at] += excess * values[start++];
      }
    }
    return loss;
  };
  const weights = new Float64Array(size);
  minimize(objective, weights, new Float64Array(size).fill(2), 40);
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2))]));
}

export function errorOf({ sets, alphabet }: Examples, weights: CueWeights) {
  const candidates = sets.map((set) => candidatesOf(set, combine(set.cues, weights)));
  const errors = likeliest(candidates, { sets, alphabet }).map(({ sounds }, set) =>
    distanceToGold(
      Array.from(sounds.filter(Boolean), (sound) => alphabet.tokens[sound]),
      sets[set].forms,
    ),
  );
  return {
    plain: mean(errors.map(({ plain }) => plain)),
    normalised: mean(errors.map(({ normalised }) => normalised)),
  };
}
