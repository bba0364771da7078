import { CLOSE, isMark, OPEN, withoutMarks, type Word } from './marks.ts';

/** Of the stored rows that spell their words, those with the commonest length and brackets. */
export function keptRows(
  words: readonly Word[],
  stored: readonly (Word | undefined)[],
): (Word | undefined)[] {
  const shapes = stored.map((row, index) =>
    row?.length && spells(row, words[index])
      ? row.map((token) => (token === OPEN || token === CLOSE ? token : '.')).join('')
      : undefined,
  );
  const valid = shapes.filter((shape) => shape !== undefined);
  const shape = commonest(valid);
  const kept = shapes.map((each, index) => (each && each === shape ? stored[index] : undefined));
  // Many files fill the column with the bare segments, which agree in length only by chance.
  const bare = !kept.some((row) => row?.some(isMark));
  return bare && 3 * kept.filter(Boolean).length < 2 * valid.length ? [] : kept;
}

export function spells(row: Word, word: Word): boolean {
  const [one, other] = [withoutMarks(row).join(' '), withoutMarks(word).join(' ')];
  return one === other || one.normalize() === other.normalize();
}

/** Among equals, the first. */
export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}
