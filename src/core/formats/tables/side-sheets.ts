// What a table of languages or of concepts adds to a wordlist.
import { withFacts } from '../../wordlist/facts.ts';
import { conceptsOf, languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { shareOf } from './cells.ts';
import { tidiedFact, understoodFact } from './facts.ts';
import { columnOf, filledIn, type Sheet } from './sheet.ts';

const SUBJECTS = ['languages', 'concepts'] as const;

export function hasFacts({ rows }: Sheet): boolean {
  const header = rows.find((row) => filledIn(row) > 1) ?? [];
  return header.some((heading) => SUBJECTS.some((subject) => understoodFact(subject, heading)));
}

/** Takes in sheets with Glottocodes, coordinates or Concepticon IDs. */
export function withSideSheets(wordlist: Wordlist, sheets: readonly Sheet[]): Wordlist {
  let whole = wordlist;
  for (const { rows } of sheets.filter(hasFacts)) {
    const [header, ...body] = rows.filter((row) => filledIn(row) > 1);
    for (const subject of SUBJECTS) {
      const { codeOf, labels } = (subject === 'languages' ? languagesOf : conceptsOf)(wordlist);
      // Either of the two may have many more names than the other.
      const least = Math.min(1, labels.length / body.length) / 2;
      const key = header.findIndex(
        (_, at) => shareOf(columnOf(body, at), (each) => each !== '' && codeOf(each) >= 0) > least,
      );
      const known = key < 0 ? [] : body.filter((row) => codeOf(row[key]) >= 0);
      for (const [at, heading] of header.entries()) {
        const fact = understoodFact(subject, heading);
        if (!fact) continue;
        const facts = known
          .filter((row) => row[at])
          .map((row) => [row[key], tidiedFact(fact, row[at])] as const);
        const table = withFacts(whole[subject], fact, facts);
        if (table !== whole[subject]) whole = { ...whole, [subject]: table };
      }
    }
  }
  return whole;
}
