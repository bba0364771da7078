// Slow, obvious versions of what the product does quickly.

/** Levenshtein's distance. */
export function editDistance<Sound>(one: readonly Sound[], other: readonly Sound[]) {
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (const [index, sound] of one.entries()) {
    const row = [index + 1];
    for (const [column, partner] of other.entries()) {
      const replaced = above[column] + Number(sound !== partner);
      row.push(Math.min(replaced, above[column + 1] + 1, row[column] + 1));
    }
    above = row;
  }
  return above[other.length];
}

/** Every way to group `count` items, each group being numbered in order of appearance. */
export function partitions(count: number): number[][] {
  if (count === 0) return [[]];
  return partitions(count - 1).flatMap((groups) =>
    Array.from({ length: Math.max(-1, ...groups) + 2 }, (_, group) => [...groups, group]),
  );
}

/** The map equation of Rosvall and Bergstrom (2008) in bits, as a sum of weighted entropies. */
export function codeLength(links: readonly number[][], modules: ArrayLike<number>) {
  const steps = links.flatMap((link) => [link, link.toReversed()]);
  const crossing = steps.filter(([from, to]) => modules[from] !== modules[to]);
  const rates = (events: number[][], key: (node: number) => number) =>
    [...Map.groupBy(events, ([from]) => key(from)).values()].map(
      (same) => same.length / steps.length,
    );
  const codebook = (uses: number[]) =>
    sum(uses.filter(Boolean).map((rate) => -rate * Math.log2(rate / sum(uses))));
  const within = [...new Set(Array.from(modules))].map((module) => {
    const inside = ([from]: number[]) => modules[from] === module;
    const visits = rates(steps.filter(inside), (node) => node);
    return codebook([...visits, crossing.filter(inside).length / steps.length]);
  });
  return codebook(rates(crossing, (node) => modules[node])) + sum(within);
}

/** Joins the two groups that are nearest on average, for as long as they are within `limit`. */
export function greedyUpgma(
  count: number,
  distance: (one: number, other: number) => number,
  limit: number,
) {
  let groups = Array.from({ length: count }, (_, item) => [item]);
  for (;;) {
    const [nearest] = pairsOf(groups)
      .map(([one, other]) => {
        const all = one.flatMap((item) => other.map((partner) => distance(item, partner)));
        return { one, other, mean: sum(all) / all.length };
      })
      .sort((one, other) => one.mean - other.mean);
    if (!nearest || nearest.mean > limit) return groups;
    const { one, other } = nearest;
    groups = [...groups.filter((group) => group !== one && group !== other), [...one, ...other]];
  }
}

/** In the order of a lower triangle. */
export const pairsOf = <Item>(items: readonly Item[]) =>
  items.flatMap((item, rank) => items.slice(0, rank).map((other) => [item, other]));

export const sum = (values: readonly number[]) => values.reduce((all, value) => all + value, 0);
