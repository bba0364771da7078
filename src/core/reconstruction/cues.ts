// What speaks for each state of a column at the root.
import { CONSONANT, GAP } from './alphabet.ts';
import type { CognateSet, Family } from './family.ts';
import type { Chances } from './grid.ts';

/** The fast stage's chances, on the given tree and on a star. */
export interface Evidence {
  readonly onTree: Chances;
  readonly onStar: Chances;
}

export type Cues = Readonly<Record<string, number>>;

export interface ColumnCues {
  readonly gap: Cues;
  /** For each of the column's other states. */
  readonly sounds: readonly Cues[];
  /** Whether the root's inventory has that sound. */
  readonly permitted: readonly boolean[];
}

export function cuesOf(
  set: CognateSet,
  { onTree, onStar }: Evidence,
  family: Family,
): ColumnCues[] {
  const { states, starts, width, rows } = set;
  const { modelled, sounds, costs, size, classes } = family.alphabet;
  const votes = votesOf(set, family);
  // The tree is trusted more, the more languages a set has.
  const breadth = Math.log(rows.length) - 2;
  const gaps = gapShares(set);
  return gaps.map((gapShare, column) => {
    const first = starts[column];
    const own = Array.from(states.subarray(first + 1, starts[column + 1]));
    const [polled, counts] = [new Map<number, number>(), new Map<number, number>()];
    rows.forEach((row, word) => {
      const sound = modelled[row[column]];
      polled.set(sound, (polled.get(sound) ?? 0) + votes[word]);
      counts.set(sound, (counts.get(sound) ?? 0) + 1 / rows.length / (1 - gapShare));
    });
    const absent = polled.get(GAP) ?? 0;
    const voteFor = (sound: number): number => (polled.get(sound) ?? 0) / (1 + 1e-9 - absent);
    const isLast = starts.subarray(column + 1, width).every((next) => onStar[next] > 0.5);
    const isConsonant = classes[own[0]] === CONSONANT;
    const gap = {
      always: 1,
      onTree: logOdds(onTree[first]),
      onStar: logOdds(onStar[first]),
      votes: logOdds(absent),
      breadth,
      rare: Math.max(0, breadth) * Math.min(1, 2 * gapShare) ** 2,
      finalConsonant: Number(isLast && isConsonant),
    };
    const cues = own.map((sound, at) => {
      const { features, symbol, sonority, modifiers, parts } = sounds[sound];
      const consonant = features.kind === 'consonant' ? features : undefined;
      const logChance = (chances: Chances): number =>
        Math.log(chances[first + 1 + at] / (1 + 1e-9 - chances[first]) + 0.01);
      return {
        onTree: logChance(onTree),
        onWideTree: logChance(onTree) * breadth,
        onStar: logChance(onStar),
        votes: Math.log(voteFor(sound) + 0.02),
        share: Math.log((counts.get(sound) ?? 0) + 0.02),
        cost: own.reduce(
          (sum, other) => sum + (counts.get(other) ?? 0) * costs[sound * size + other],
          0,
        ),
        cornerVowel: Number('aiu'.includes(symbol[0])),
        stop: Number(consonant?.manner === 'stop' && consonant.place !== 'glottal'),
        widelyKeptStop:
          Number(
            consonant?.manner === 'stop' && consonant.place !== 'glottal' && !consonant.voiced,
          ) * Math.max(0, breadth),
        glottal: Number(consonant?.place === 'glottal'),
        voiced: Number(consonant?.voiced === true && sonority < 4),
        modified: modifiers.length + parts.length,
      };
    });
    return { gap, sounds: cues, permitted: own.map((sound) => sound <= family.lastRootSound) };
  });
}

function logOdds(chance: number): number {
  return Math.log((chance + 0.005) / (1.005 - chance));
}

function gapShares({ rows, width }: CognateSet): number[] {
  const gaps = Array<number>(width).fill(0);
  for (const row of rows) for (let at = 0; at < width; at++) if (row[at] === GAP) gaps[at]++;
  return gaps.map((count) => count / rows.length);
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
