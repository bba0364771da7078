// Correspondences as tables, header first, for the command line and for downloads.
import { cellsIn, languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import type { Correspondence } from './pairwise.ts';
import type { Pattern } from './patterns.ts';

export type Report = (string | number)[][];

const MISSING = 'Ø';

export function correspondenceReport(wordlist: Wordlist, found: readonly Correspondence[]): Report {
  const [ids, concepts] = [cellsIn(wordlist, 'id'), cellsIn(wordlist, 'concept')];
  return [
    ['FIRST', 'SECOND', 'POSITION', 'ATTESTED', 'EXPECTED', 'SCORE', 'CONCEPTS', 'WORD_PAIRS'],
    ...found.map(({ first, second, position, attested, expected, score, examples }) => [
      first.join(' '),
      second.join(' '),
      position,
      attested,
      Number(expected.toFixed(2)),
      Number(score.toFixed(2)),
      [...new Set(examples.map(({ pair }) => concepts[pair.members[0].row]))].join('; '),
      examples.map(({ pair }) => pair.members.map(({ row }) => ids[row]).join(':')).join(' '),
    ]),
  ];
}

export function patternReport(wordlist: Wordlist, patterns: readonly Pattern[]): Report {
  const ids = cellsIn(wordlist, 'id');
  const languages = languagesOf(wordlist).labels;
  return [
    ['PATTERN', 'FREQUENCY', ...languages, 'SITES', 'IRREGULAR'],
    ...patterns.map(({ reflexes, sites }, index) => [
      index + 1,
      sites.length,
      ...languages.map((language) => reflexes.get(language) ?? MISSING),
      sites.map(({ set, column }) => `${set}:${column + 1}`).join(' '),
      sites.flatMap(({ rows, irregular }) => irregular.map((form) => ids[rows[form]])).join(' '),
    ]),
  ];
}
