/** Distances between languages. */
export interface DistanceMatrix {
  readonly names: readonly string[];
  /** The lower triangle without the diagonal, row by row. NaN where a pair has no distance. */
  readonly values: Float32Array;
}

/** How many pairs `size` languages form, which is also where row `size` of a triangle starts. */
export function pairCount(size: number): number {
  return (size * (size - 1)) / 2;
}

/** Where two different languages meet in `values`. */
export function pairIndex(first: number, second: number): number {
  return first > second ? pairCount(first) + second : pairCount(second) + first;
}

/** The distance of two languages, given as indices into `names`. A language is at 0 from itself. */
export function distanceAt({ values }: DistanceMatrix, first: number, second: number): number {
  return first === second ? 0 : values[pairIndex(first, second)];
}

/** `distance` is asked once for each pair, with the later language first. */
export function matrixFrom(
  names: readonly string[],
  distance: (row: number, column: number) => number,
): DistanceMatrix {
  const values = new Float32Array(pairCount(names.length));
  for (let row = 1, at = 0; row < names.length; row++) {
    for (let column = 0; column < row; column++) values[at++] = distance(row, column);
  }
  return { names, values };
}

/** The matrix of some of the languages, in the order given. */
export function submatrix(matrix: DistanceMatrix, languages: ArrayLike<number>): DistanceMatrix {
  return matrixFrom(
    Array.from(languages, (language) => matrix.names[language]),
    (row, column) => distanceAt(matrix, languages[row], languages[column]),
  );
}

/** For each language, the number of others to which it has no distance. */
export function missingCounts({ names, values }: DistanceMatrix): Int32Array {
  const counts = new Int32Array(names.length);
  for (let row = 1, at = 0; row < names.length; row++) {
    for (let column = 0; column < row; column++) {
      if (!Number.isNaN(values[at++])) continue;
      counts[row]++;
      counts[column]++;
    }
  }
  return counts;
}
