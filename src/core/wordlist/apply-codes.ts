import { foldName } from './names.ts';
import { freeColumnName, withColumn } from './table.ts';
import { cellsIn, type Wordlist } from './wordlist.ts';

export function hasOnlyCodes({ kind, roles }: Wordlist): boolean {
  return kind === 'words' && !(roles.form ?? roles.segments ?? roles.value ?? roles.asjp);
}

/**
 * Gives words the cognate sets that a list without words has for their language and concept, in a
 * new column. Nothing comes back if the two lists have little in common.
 */
export function withCodesFrom(
  words: Wordlist,
  codes: Wordlist,
): { wordlist: Wordlist; note: string } | undefined {
  const sets = new Map<string, string[]>();
  const given = cellsIn(codes, 'cognates');
  for (const [row, slot] of slotsOf(codes).entries())
    sets.set(slot, [...(sets.get(slot) ?? []), given[row]]);
  const cells = slotsOf(words).map((slot) => sets.get(slot)?.join(' ') ?? '');
  const judged = cells.filter(Boolean).length;
  if (judged * 3 < Math.min(words.forms.size, codes.forms.size)) return undefined;
  const column = freeColumnName(words.forms, 'COGID');
  const roles = { ...words.roles, cognates: words.roles.cognates ?? column };
  return {
    wordlist: { ...words, forms: withColumn(words.forms, column, cells), roles },
    note: `The cognate codes went to the column ${column}, for ${judged} of ${cells.length} words, matched by the names of their language and concept.`,
  };
}

function slotsOf(wordlist: Wordlist): string[] {
  const concepts = cellsIn(wordlist, 'concept');
  return cellsIn(wordlist, 'language').map(
    (language, row) => `${foldName(language)}\t${foldName(concepts[row])}`,
  );
}
