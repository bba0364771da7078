/**
 * Pairs the sets of two divisions of the same words, the largest overlaps first, each set at most
 * once. It gives the partner in `own` of each label in `other` that has one. '' is no set.
 */
export function matchSets(own: readonly string[], other: readonly string[]): Map<string, string> {
  const overlaps = new Map<string, { own: string; other: string; size: number }>();
  own.forEach((label, item) => {
    if (label === '' || other[item] === '') return;
    const key = `${label}\t${other[item]}`;
    const overlap = overlaps.get(key);
    if (overlap) overlap.size++;
    else overlaps.set(key, { own: label, other: other[item], size: 1 });
  });
  const partners = new Map<string, string>();
  const taken = new Set<string>();
  for (const overlap of [...overlaps.values()].sort((one, next) => next.size - one.size)) {
    if (partners.has(overlap.other) || taken.has(overlap.own)) continue;
    partners.set(overlap.other, overlap.own);
    taken.add(overlap.own);
  }
  return partners;
}
