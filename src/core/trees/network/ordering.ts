import { distanceAt, type DistanceMatrix } from '../../distances/matrix.ts';

/** A path of languages, with the one or two rows of the table that stand for its ends. */
interface Cluster {
  readonly path: number[];
  readonly ends: number[];
}

/** NeighborNet's circle of languages (Bryant and Moulton 2004), starting with language 0. */
export function circularOrder(matrix: DistanceMatrix, progress: (share: number) => void): number[] {
  const table = matrix.names.map((_, row) =>
    Float64Array.from(matrix.names, (_name, column) => distanceAt(matrix, row, column)),
  );
  let clusters = matrix.names.map((_, language) => ({ path: [language], ends: [language] }));
  while (clusters.length > 1) {
    progress(1 - (clusters.length / table.length) ** 3);
    const [one, other] = closestClusters(clusters, table);
    const rest = clusters.filter((cluster) => cluster !== one && cluster !== other);
    const [oneEnd, otherEnd] = closestEnds(one, other, rest, table);
    const left = one.ends.at(-1) === oneEnd ? one : reversed(one);
    const right = other.ends[0] === otherEnd ? other : reversed(other);
    const ends = [...left.ends, ...right.ends];
    while (ends.length > 2) foldIn(ends[0], ends.splice(1, 1)[0], ends[1], table);
    clusters = [...rest, { path: [...left.path, ...right.path], ends }];
  }
  const { path } = clusters[0];
  return [...path.slice(path.indexOf(0)), ...path.slice(0, path.indexOf(0))];
}

/** By the criterion of neighbour joining. */
function closestClusters(clusters: Cluster[], table: Float64Array[]): [Cluster, Cluster] {
  const firsts = clusters.map(({ ends }) => ends[0]);
  const lasts = clusters.map(({ ends }) => ends[ends.length - 1]);
  const between = (one: number, other: number): number => {
    const first = table[firsts[one]];
    const last = table[lasts[one]];
    return (
      (first[firsts[other]] + first[lasts[other]] + last[firsts[other]] + last[lasts[other]]) / 4
    );
  };
  const sums = new Float64Array(clusters.length);
  for (let one = 1; one < clusters.length; one++) {
    for (let other = 0; other < one; other++) {
      const distance = between(one, other);
      sums[one] += distance;
      sums[other] += distance;
    }
  }
  let least = Infinity;
  let best: [Cluster, Cluster] = [clusters[0], clusters[1]];
  for (let one = 1; one < clusters.length; one++) {
    for (let other = 0; other < one; other++) {
      const criterion = (clusters.length - 2) * between(one, other) - sums[one] - sums[other];
      if (criterion < least) [least, best] = [criterion, [clusters[other], clusters[one]]];
    }
  }
  return best;
}

/** The same criterion, with each end of the two clusters taken as a cluster of its own. */
function closestEnds(
  one: Cluster,
  other: Cluster,
  rest: Cluster[],
  table: Float64Array[],
): [number, number] {
  const groups = [
    ...rest.map(({ ends }) => ends),
    ...[...one.ends, ...other.ends].map((end) => [end]),
  ];
  const sumOf = (row: number): number =>
    groups.reduce(
      (sum, ends) => sum + (table[row][ends[0]] + table[row][ends[ends.length - 1]]) / 2,
      0,
    );
  const criterion = ([first, second]: [number, number]): number =>
    (groups.length - 2) * table[first][second] - sumOf(first) - sumOf(second);
  return one.ends
    .flatMap((first) => other.ends.map((second): [number, number] => [first, second]))
    .reduce((best, pair) => (criterion(pair) < criterion(best) ? pair : best));
}

/** Replaces three linked rows by the outer two, each taking a third of the middle one. */
function foldIn(left: number, middle: number, right: number, table: Float64Array[]): void {
  const across = (table[left][middle] + table[middle][right] + table[left][right]) / 3;
  for (const end of [left, right]) {
    for (let other = 0; other < table.length; other++) {
      if (other === end) continue;
      table[other][end] = table[end][other] = (2 * table[end][other] + table[middle][other]) / 3;
    }
  }
  table[left][right] = table[right][left] = across;
}

function reversed({ path, ends }: Cluster): Cluster {
  return { path: path.toReversed(), ends: ends.toReversed() };
}
