// Checks of whole rows: what is missing from them, and what is there twice.
import { memoize } from '../memoize.ts';
import { counted } from '../wording.ts';
import { judgementsOf, UNJUDGED } from '../wordlist/judgements.ts';
import { cellsIn, conceptsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { found, rowsWhere, withoutRows, type Check } from './check.ts';

const MANY_SYNONYMS = 5;
const WORD_ROLES = ['form', 'segments', 'asjp'] as const;

export const ROW_CHECKS: readonly Check[] = [
  ...(['language', 'concept'] as const).map((role): Check => ({
    kind: `empty-${role}`,
    level: 'warning',
    find(wordlist) {
      const names = cellsIn(wordlist, role);
      return found(
        rowsWhere(names.length, (row) => names[row].trim() === ''),
        (count) => `No ${role} is named in ${counted(count, 'row')}.`,
      );
    },
  })),
  {
    kind: 'empty-form',
    level: 'warning',
    find(wordlist) {
      const words = [...WORD_ROLES, 'value' as const].map((role) => cellsIn(wordlist, role));
      const { main } = judgementsOf(wordlist);
      // A judgement without a word is data: some lists record only the sets.
      const isEmpty = (row: number): boolean =>
        main[row] === UNJUDGED &&
        words.every((cells) => cells[row] === '' || /^[\s?–—-]+$/.test(cells[row]));
      return found(
        wordlist.kind === 'words' ? rowsWhere(main.length, isEmpty) : [],
        (count) => `There is no word in ${counted(count, 'row')}.`,
      );
    },
    fix: { label: 'Delete these rows', apply: withoutRows },
  },
  {
    kind: 'duplicate-row',
    level: 'warning',
    find: (wordlist) =>
      found(
        repeatsOf(wordlist).copies,
        (count) => `An earlier row is repeated, in all but its ID, by ${counted(count, 'row')}.`,
      ),
    fix: { label: 'Delete the copies', apply: withoutRows },
  },
  {
    kind: 'duplicate-form',
    level: 'note',
    find: (wordlist) =>
      found(
        repeatsOf(wordlist).sameWords,
        (count) =>
          `A language has the same word twice for one concept, in ${counted(count, 'row')} that differ otherwise.`,
      ),
  },
  {
    kind: 'many-synonyms',
    level: 'note',
    find: (wordlist) =>
      found(
        repeatsOf(wordlist).crowded,
        (count) =>
          `A language has ${MANY_SYNONYMS} or more words for one concept, in ${counted(count, 'row')}. Many synonyms make chance matches likelier.`,
      ),
  },
];

const repeatsOf = memoize((wordlist: Wordlist) => {
  const words = WORD_ROLES.map((role) => cellsIn(wordlist, role));
  const others = wordlist.forms.columns.filter(({ name }) => name !== wordlist.roles.id);
  const [copies, sameWords, crowded] = [[], [], []] as number[][];
  forEachSynonyms(wordlist, (rows) => {
    if (rows.length >= MANY_SYNONYMS) for (const row of rows) crowded.push(row);
    const wordOf = (row: number): string => words.map((cells) => cells[row]).join('\t');
    const byWord = new Map<string, number[]>();
    for (const row of rows) {
      const word = wordOf(row).normalize('NFC');
      if (!byWord.get(word)?.push(row)) byWord.set(word, [row]);
    }
    for (const same of byWord.values()) {
      if (same.length === 1) continue;
      const distinct = new Map<string, number>();
      for (const row of same) {
        const whole = JSON.stringify(others.map(({ cells }) => cells[row]));
        if (distinct.has(whole)) copies.push(row);
        else distinct.set(whole, row);
      }
      if (distinct.size > 1) for (const row of distinct.values()) sameWords.push(row);
    }
  });
  return { copies, sameWords, crowded };
});

/** Visits the rows of each language and concept that has more than one. */
function forEachSynonyms(wordlist: Wordlist, visit: (rows: number[]) => void): void {
  const [languages, concepts] = [languagesOf(wordlist), conceptsOf(wordlist)];
  const firstRow = new Int32Array(concepts.labels.length).fill(-1);
  for (const language of languages.labels.keys()) {
    const synonyms = new Map<number, number[]>();
    for (const row of languages.rowsOf(language)) {
      const first = firstRow[concepts.codes[row]];
      if (first < 0 || languages.codes[first] !== language) firstRow[concepts.codes[row]] = row;
      else if (!synonyms.get(first)?.push(row)) synonyms.set(first, [first, row]);
    }
    for (const rows of synonyms.values()) visit(rows);
  }
}
