import { readWordlist } from '../../src/core/formats/read.ts';
import type { ReadOptions } from '../../src/core/formats/tables/options.ts';
import { judgementsOf } from '../../src/core/wordlist/judgements.ts';
import { formAt } from '../../src/core/wordlist/segments.ts';
import { cellsIn, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { filesOf } from '../exchange/samples.ts';

export const readFile = (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  readWordlist(filesOf({ [name]: content }), options);

/** Lines of cells between `|`, as a TSV file. */
export const tsvOf = (table: string) =>
  table
    .replace(/^\n/, '')
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .map((cell) => cell.trim())
        .join('\t'),
    )
    .join('\n');

export const readTable = (table: string, options?: ReadOptions) =>
  readFile('list.tsv', tsvOf(table), options);

/** Each form as `language concept word`, sorted. */
export function entriesOf(wordlist: Wordlist) {
  return labelled(wordlist).sort();
}

/** The cognate sets as their words, whatever their numbers. */
export function setsOf(wordlist: Wordlist) {
  const { labels, rowsOf } = judgementsOf(wordlist);
  const entries = labelled(wordlist);
  return labels
    .map((_, set) =>
      Array.from(rowsOf(set), (row) => entries[row])
        .sort()
        .join(', '),
    )
    .sort();
}

export const kindsOf = ({ problems }) => problems.map(({ kind }) => kind);

function labelled(wordlist: Wordlist) {
  const concepts = cellsIn(wordlist, 'concept');
  return cellsIn(wordlist, 'language').map(
    (language, row) => `${language} ${concepts[row]} ${formAt(wordlist, row)}`,
  );
}
