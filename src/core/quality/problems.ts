import type { Problem } from '../wordlist/problem.ts';
import { cellsIn, type Wordlist } from '../wordlist/wordlist.ts';

/** Everything odd that can be seen in the data itself. */
export function findProblems(wordlist: Wordlist): Problem[] {
  const concepts = cellsIn(wordlist, 'concept');
  const forms = cellsIn(wordlist, 'id').filter((_, row) => concepts[row] === '');
  return forms.length > 0
    ? [{ kind: 'empty-concept', message: 'No concept is named.', forms }]
    : [];
}
