// Slow, obvious versions of what the product does quickly.

/** Levenshtein's distance. */
export function editDistance(one: readonly string[], other: readonly string[]) {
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
