import { isLoan, withoutLoanSign } from '../../src/core/wordlist/judgements.ts';
import { segmentsAt } from '../../src/core/wordlist/segments.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { editDistance, pairsOf } from '../../test/cognates/oracles.ts';

/**
 * Pairs of rows that mislead a method, after List (2012): a loan and another word of its set, and
 * words of different sets whose normalised edit distance is under 0.6.
 */
export function lookAlikes(wordlist: Wordlist) {
  const sets = cellsIn(wordlist, 'cognates');
  const { labels, rowsOf } = conceptsOf(wordlist);
  const pairs = labels.flatMap((_, concept) => pairsOf([...rowsOf(concept)]));
  const related = ([one, other]: number[]) =>
    withoutLoanSign(sets[one]) === withoutLoanSign(sets[other]);
  const similar = (pair: number[]) => {
    const [one, other] = pair.map((row) => segmentsAt(wordlist, row));
    return editDistance(one, other) / Math.max(one.length, other.length) < 0.6;
  };
  return {
    borrowings: pairs.filter((pair) => related(pair) && pair.some((row) => isLoan(sets[row]))),
    chance: pairs.filter((pair) => !related(pair) && similar(pair)),
  };
}
