import { memoize } from '../memoize.ts';
import type { Cells } from '../wordlist/table.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../wordlist/wordlist.ts';

/** Concepts whose name has the text, those that begin with it first. */
export function searchConcepts(wordlist: Wordlist, text: string): string[] {
  const { labels } = conceptsOf(wordlist);
  const wanted = plain(text.trim());
  const rank = plainCells(labels).map((name) =>
    name === wanted ? -1 : name.indexOf(wanted) + 1 || NaN,
  );
  return [...labels.keys()]
    .filter((concept) => !Number.isNaN(rank[concept]))
    .sort((one, other) => rank[one] - rank[other])
    .map((concept) => labels[concept]);
}

/** The first rows in which each word of the text occurs: in the form, language or concept, or as the set. */
export function searchForms(
  wordlist: Wordlist,
  column: Cells,
  text: string,
  most: number,
): number[] {
  const wanted = text.match(/\S+/g)?.map(plain) ?? [];
  const roles = ['form', 'value', 'segments', 'asjp', 'language', 'concept'] as const;
  const fields = roles
    .filter((role) => wordlist.roles[role])
    .map((role) => plainCells(cellsIn(wordlist, role)));
  const rows: number[] = [];
  for (let row = 0; row < wordlist.forms.size && rows.length < most && wanted.length > 0; row++) {
    const occurs = (word: string): boolean =>
      fields.some((cells) => cells[row].includes(word)) ||
      (column[row].includes(word) && column[row].split(/[ -]/).includes(word));
    if (wanted.every(occurs)) rows.push(row);
  }
  return rows;
}

const plainCells = memoize((cells: Cells) => cells.map(plain));

/** Without case, diacritics, length, stress and spaces, none of which people type when they search. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}\sːˈˌ]/gu, '')
    .toLowerCase();
}
