import { GAP, isSegment } from './alphabet.ts';
import { centralWord } from './edit-distance.ts';
import type { CognateSet, Family } from './family.ts';
import type { Choice } from './history.ts';
import { placeWord, sharesIn } from './placing.ts';

/** The baseline: the word nearest to all the set's whole words. A sound's chance is its share. */
export function centroidOf(set: CognateSet, { alphabet, lastRootSound }: Family): Choice {
  const { size, costs, modelled, codeOf } = alphabet;
  const permitted = (sound: number): number => {
    if (modelled[sound] <= lastRootSound) return sound;
    const from = Array.from(
      { length: lastRootSound },
      (_, at) => costs[(at + 1) * size + modelled[sound]],
    );
    return 1 + from.indexOf(Math.min(...from));
  };
  const words = set.reflexes.map(({ word }) => word.filter(isSegment).map(codeOf));
  const placed = placeWord(centralWord(words).map(permitted), set, alphabet);
  const candidates = Array.from(placed.sounds, (_, column) => {
    const shares = sharesIn(set, column, alphabet);
    const gaps = shares.reduce((rest, [, share]) => rest - share, 1);
    return [...shares, [GAP, Math.max(0, gaps)] as const].sort((one, other) => other[1] - one[1]);
  });
  return { ...placed, candidates };
}
