// Learning from the linguist's protoforms. A classifier corrects the models' chances in each column,
// by what each language has there. A second supplies the sounds that have left no trace.
import { soundOf } from '../phonetics/sound.ts';
import type { RunContext } from '../run/context.ts';
import { minimize } from '../statistics/lbfgs.ts';
import { GAP } from './alphabet.ts';
import type { CognateSet, Family } from './family.ts';
import { likeliest, type Choice } from './history.ts';
import type { Candidates } from './reconstruction.ts';
import { normalize } from './root-model.ts';
import { SETTINGS } from './settings.ts';

/** A column, or the start of the word, as a classifier sees it. */
interface Site {
  readonly features: readonly number[];
  /** The chances of the labels before any learning. */
  readonly prior: Candidates;
}

const STEPS = 30;
/** The prior chance of a label that the models do not suggest. */
const UNSUGGESTED = 0.003;
/** Beyond this many languages in a set, each one's say is lessened. */
const FEW_LANGUAGES = 8;

/** `candidates` are the models' for each set, found without sight of its own fixed form. */
export function respell(
  family: Family,
  candidates: readonly (readonly Candidates[])[],
  { progress }: RunContext,
): Choice[] {
  const { sets, alphabet } = family;
  const known = [...sets.keys()].filter((set) => sets[set].fixed && !sets[set].fixed.ofSubgroup);
  if (known.length === 0) return likeliest(candidates, alphabet.classes);
  const numbers = new Map<string, number>();
  const sitesOf = (set: number, isKnown: boolean): number[][] =>
    featuresOf(sets[set], candidates[set], family).map((names) => {
      if (isKnown) for (const name of names) numbers.set(name, numbers.get(name) ?? numbers.size);
      return names.flatMap((name) => numbers.get(name) ?? []);
    });
  const runs = new Map<string, readonly number[]>([['', []]]);
  const [sounds, losses]: [Site, number][][] = [[], []];
  const NOTHING_LOST: Candidates = [[0, 1]];
  for (const set of known) {
    const fixed = sets[set].fixed as NonNullable<CognateSet['fixed']>;
    sitesOf(set, true).forEach((features, at) => {
      const run = fixed.lost[at];
      runs.set(run.join(), run);
      losses.push([{ features, prior: NOTHING_LOST }, [...runs.keys()].indexOf(run.join())]);
      if (at > 0) sounds.push([{ features, prior: candidates[set][at - 1] }, fixed.sounds[at - 1]]);
    });
  }
  const soundAt = train(sounds, numbers.size, 1, (share) =>
    progress(share / 2, 'Learning from fixed forms'),
  );
  const lossAt = train(losses, numbers.size, 3, (share) =>
    progress(0.5 + share / 2, 'Learning from fixed forms'),
  );
  const lostRuns = [...runs.values()];
  const learned = candidates.map((own, set) => {
    const sites = sitesOf(set, false);
    return {
      columns: own.map((prior, column) => soundAt({ features: sites[column + 1], prior })),
      lost: sites.map((features) => lossAt({ features, prior: NOTHING_LOST })[0]),
    };
  });
  return likeliest(
    learned.map(({ columns }) => columns),
    alphabet.classes,
  ).map((choice, set) => ({
    ...choice,
    lost: learned[set].lost.map(([run]) => lostRuns[run]),
    lostChances: learned[set].lost.map(([, chance]) => chance),
  }));
}

/** For the start of the word and then each column. */
function featuresOf(
  set: CognateSet,
  candidates: readonly Candidates[],
  { alphabet }: Family,
): string[][] {
  const { rows, leaves, stems, width } = set;
  const guess = candidates.map(([[sound]]) => sound);
  const filled = (sound: number): boolean => sound !== GAP;
  return Array.from({ length: width + 1 }, (_, site) => {
    const column = site - 1;
    const [before, after] = [guess.slice(0, Math.max(0, column)), guess.slice(site)].map((part) =>
      part.filter(filled),
    );
    const [own, left, right] = [guess[column] ?? '^', before.at(-1) ?? GAP, after[0] ?? GAP];
    const [leftClass, rightClass] = [alphabet.classes[left], alphabet.classes[right]];
    const commonest = column < 0 ? '^' : set.states[set.starts[column] + 1];
    const isLast = site === width;
    const names = [
      `own ${own}`,
      `column ${commonest} ${own} ${isLast}`,
      `after ${left} ${own}`,
      `before ${own} ${right} ${isLast}`,
      `between ${leftClass} ${own} ${rightClass}`,
      `two ahead ${own} ${right} ${after[1]}`,
      `from the end ${own} ${Math.min(5, after.length)}`,
      `from the start ${own} ${Math.min(3, before.length)}`,
      `place ${leftClass} ${alphabet.classes[guess[column]]} ${rightClass} ${isLast}`,
    ];
    if (column < 0 || rows.length > FEW_LANGUAGES * SETTINGS.spread) return names;
    for (let word = 0; word < rows.length; word++) {
      const row = rows[word];
      names.push(`${leaves[word]} has ${row[column]}`);
      if (rows.length > FEW_LANGUAGES) continue;
      const next = row.subarray(site).find(filled) ?? GAP;
      const last = row.subarray(0, column).findLast(filled) ?? GAP;
      names.push(`${leaves[word]} has ${row[column]} before ${next}`);
      names.push(`${leaves[word]} has ${row[column]} after ${last}`);
      // A tone often shows what an initial or a final once was.
      const tone = stems[word].word.find((token) => soundOf(token).kind === 'tone');
      if (tone) names.push(`${leaves[word]} has tone ${tone} ${own}`);
    }
    return names;
  });
}

/** Multinomial logistic regression. A feature has weights only for the labels that it was seen with. */
function train(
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
  const judge = ({ features, prior }: Site): void => {
    const needed = prior.reduce((most, [label]) => Math.max(most, label + 1), size);
    if (needed > chances.length) chances = new Float64Array(needed);
    chances.fill(0).set(base);
    for (const [label, chance] of prior) chances[label] += chance ** SETTINGS.trust;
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
