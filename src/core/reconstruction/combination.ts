// The models err in different ways, so each column is decided by all of them together: first whether
// the root had a sound there, then which. The few weights come from `training/reconstruction`.
import { CONSONANT, GAP } from './alphabet.ts';
import type { CognateSet, Family } from './family.ts';
import type { Chances } from './grid.ts';
import { normalize } from './root-model.ts';

export interface Evidence {
  readonly onTree: Chances;
  readonly onStar: Chances;
  readonly sampled: Chances;
}

export type Cues = Readonly<Record<string, number>>;

/** What speaks for a gap in a column, and for each of its other states. */
export interface ColumnCues {
  readonly gap: Cues;
  readonly sounds: readonly Cues[];
  /** For each sound, whether the root's inventory has it. */
  readonly permitted: readonly boolean[];
}

export interface CueWeights {
  readonly gap: Cues;
  readonly sound: Cues;
}

export function cuesOf(set: CognateSet, evidence: Evidence, family: Family): ColumnCues[] {
  const { states, starts, width, rows } = set;
  const { modelled, sounds, costs, size, classes } = family.alphabet;
  const votes = votesOf(set, family);
  const breadth = Math.log(rows.length) - 2;
  return Array.from({ length: width }, (_, column) => {
    const first = starts[column];
    const own = Array.from(states.subarray(first + 1, starts[column + 1]));
    const shares = new Map<number, number>();
    let filled = 0;
    rows.forEach((row, word) => {
      const sound = modelled[row[column]];
      shares.set(sound, (shares.get(sound) ?? 0) + votes[word]);
      if (sound !== GAP) filled++;
    });
    const absent = shares.get(GAP) ?? 0;
    const shareOf = (sound: number): number => (shares.get(sound) ?? 0) / (1 + 1e-9 - absent);
    const gapOdds = (chance: number): number => Math.log((chance + 0.005) / (1.005 - chance));
    const isGlottal = (sound: number): boolean => {
      const { features } = sounds[sound];
      return features.kind === 'consonant' && features.place === 'glottal';
    };
    const isLast = starts.subarray(column + 1, width).every((next) => evidence.onStar[next] > 0.5);
    const gap = {
      always: 1,
      onTree: gapOdds(evidence.onTree[first]),
      sampled: gapOdds(evidence.sampled[first]),
      onStar: gapOdds(evidence.onStar[first]),
      votes: gapOdds(absent),
      breadth,
      rare: Math.max(0, breadth) * Math.min(1, 2 * (1 - filled / rows.length)) ** 2,
      glottal: own.reduce((sum, sound) => sum + shareOf(sound) * Number(isGlottal(sound)), 0),
      finalConsonant: Number(isLast && classes[own[0]] === CONSONANT),
    };
    const cues = own.map((sound, at) => {
      const { features, symbol } = sounds[sound];
      const logChance = (chances: Chances): number =>
        Math.log(chances[first + 1 + at] / (1 + 1e-9 - chances[first]) + 0.01);
      return {
        onTree: logChance(evidence.onTree),
        onWideTree: logChance(evidence.onTree) * breadth,
        sampled: logChance(evidence.sampled),
        onStar: logChance(evidence.onStar),
        onWideStar: logChance(evidence.onStar) * breadth,
        votes: Math.log(shareOf(sound) + 0.02),
        cost: own.reduce((sum, other) => sum + shareOf(other) * costs[sound * size + other], 0),
        cornerVowel: Number('aiu'.includes(symbol[0])),
        stop: Number(
          features.kind === 'consonant' && features.manner === 'stop' && !isGlottal(sound),
        ),
        glottal: Number(isGlottal(sound)),
        voiced: Number(
          features.kind === 'consonant' && features.voiced && sounds[sound].sonority < 4,
        ),
        modified: sounds[sound].modifiers.length + sounds[sound].parts.length,
      };
    });
    return { gap, sounds: cues, permitted: own.map((sound) => sound <= family.lastRootSound) };
  });
}

/** The chances of a column's states, the gap first. */
function weigh({ gap, sounds, permitted }: ColumnCues, weights: CueWeights): Float64Array {
  const sum = (cues: Cues, own: Cues): number => {
    let total = 0;
    for (const name in own) total += own[name] * cues[name];
    return total;
  };
  const chances = Float64Array.from([
    0,
    ...sounds.map((cues, at) => (permitted[at] ? Math.exp(sum(cues, weights.sound)) : 0)),
  ]);
  normalize(chances);
  chances[0] = Math.exp(sum(gap, weights.gap));
  normalize(chances);
  return chances;
}

export function combine(cues: readonly ColumnCues[], weights: CueWeights): Chances {
  return Float64Array.from(cues.flatMap((column) => [...weigh(column, weights)]));
}

/** Each word's say. At every fork it is shared about equally, so a large subgroup has no more. */
function votesOf({ leaves }: CognateSet, { tree: { parents } }: Family): number[] {
  const forks = new Map<number, number>();
  for (const leaf of leaves) {
    for (let node = parents[leaf]; node >= 0; node = parents[node]) {
      const seen = forks.get(node) ?? 0;
      forks.set(node, seen + 1);
      if (seen > 0) break;
    }
  }
  return leaves.map((leaf) => {
    let vote = 1;
    for (let node = parents[leaf]; node >= 0; node = parents[node])
      vote /= forks.get(node) as number;
    return vote;
  });
}
