export type Codes = ArrayLike<number>;

let line = new Int32Array(64);

/** Levenshtein's distance in sounds. */
export function editDistance(one: Codes, other: Codes): number {
  if (line.length <= other.length) line = new Int32Array(2 * other.length);
  const row = line;
  for (let j = 0; j <= other.length; j++) row[j] = j;
  for (let i = 0; i < one.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < other.length; j++) {
      const matched = diagonal + (one[i] === other[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = Math.min(matched, diagonal + 1, row[j] + 1);
    }
  }
  return row[other.length];
}

/**
 * The word with the least summed edit distance to the given ones, as far as single edits lead from
 * the best of them. Of modern words it is the centroid; of samples, the form of least expected loss.
 */
export function centralWord(words: readonly (readonly number[])[]): readonly number[] {
  const distinct = [...Map.groupBy(words, String).values()];
  const loss = (word: Codes, bound: number): number => {
    let sum = 0;
    for (const same of distinct) {
      if ((sum += same.length * editDistance(word, same[0])) >= bound) break;
    }
    return sum;
  };
  let [best, least] = [words[0], Infinity];
  const consider = (word: readonly number[]): void => {
    const sum = word.length > 0 ? loss(word, least) : Infinity;
    if (sum < least) [best, least] = [word, sum];
  };
  for (const [word] of distinct) consider(word);
  // No edit can bring a word nearer to two others, or to a set that it is half of.
  if (distinct.length <= 2 || distinct.some((same) => 2 * same.length >= words.length)) return best;
  const sounds = new Set(distinct.flatMap(([word]) => word));
  for (let start; start !== best;) {
    start = best;
    for (let at = 0; at <= start.length; at++) {
      consider(start.toSpliced(at, 1));
      for (const sound of sounds) {
        consider(start.toSpliced(at, 0, sound));
        if (at < start.length) consider(start.with(at, sound));
      }
    }
  }
  return best;
}
