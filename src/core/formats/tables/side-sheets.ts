// What the other sheets of a workbook add to its wordlist.
import { withFacts } from '../../wordlist/facts.ts';
import { conceptsOf, languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { shareOf } from './cells.ts';
import { understoodFact } from './facts.ts';
import { columnOf, filledIn, type Sheet } from './sheet.ts';

/** Takes in sheets with Glottocodes, coordinates or Concepticon IDs. */
export function withSideSheets(wordlist: Wordlist, sheets: readonly Sheet[]): Wordlist {
  let whole = wordlist;
  for (const { rows } of sheets) {
    const [header = [], ...body] = rows.filter((row) => filledIn(row) > 1);
    for (const subject of ['languages', 'concepts'] as const) {
      const { codeOf } = (subject === 'languages' ? languagesOf : conceptsOf)(wordlist);
      const key = header.findIndex(
        (_, at) => shareOf(columnOf(body, at), (each) => codeOf(each) >= 0) > 0.5,
      );
      for (const [at, heading] of key < 0 ? [] : header.entries()) {
        const fact = understoodFact(subject, heading);
        const facts = body
          .filter((row) => row[at] && codeOf(row[key]) >= 0)
          .map((row) => [row[key], row[at]] as const);
        if (fact) whole = { ...whole, [subject]: withFacts(whole[subject], fact, facts) };
      }
    }
  }
  return whole;
}
