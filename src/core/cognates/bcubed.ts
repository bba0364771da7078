export interface Scores {
  readonly precision: number;
  readonly recall: number;
  readonly f: number;
}

/** How two groupings of the same items overlap, item by item. */
export interface Overlaps {
  /** The size of the item's set in each grouping. */
  readonly gold: Int32Array;
  readonly test: Int32Array;
  /** How many items are in both of those sets. */
  readonly both: Int32Array;
}

/** Sets are any numbers, equal for the members of a set. */
export function overlapsOf(gold: readonly number[], test: readonly number[]): Overlaps {
  const span = test.reduce((most, set) => Math.max(most, Math.abs(set)), 0) * 2 + 1;
  return {
    gold: setSizes(gold),
    test: setSizes(test),
    both: setSizes(gold.map((set, item) => set * span + test[item])),
  };
}

/** B-cubed (Bagga and Baldwin 1998): the mean over items of each one's precision and recall. */
export function bCubed({ gold, test, both }: Overlaps): Scores {
  const meanShare = (sizes: Int32Array): number =>
    both.reduce((sum, shared, item) => sum + shared / sizes[item], 0) / both.length;
  return scoresOf(meanShare(test), meanShare(gold));
}

export function scoresOf(precision: number, recall: number): Scores {
  const f = precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0;
  return { precision, recall, f };
}

/** Precision, recall and F, each averaged on its own. */
export function meanScores(all: readonly Scores[]): Scores {
  const mean = (key: keyof Scores): number =>
    all.reduce((sum, scores) => sum + scores[key], 0) / all.length;
  return { precision: mean('precision'), recall: mean('recall'), f: mean('f') };
}

/** For each item, how many items have its set. */
export function setSizes(sets: readonly number[]): Int32Array {
  const counts = new Map<number, number>();
  for (const set of sets) counts.set(set, (counts.get(set) ?? 0) + 1);
  return Int32Array.from(sets, (set) => counts.get(set) as number);
}
