import { wordsBasis } from '../project/result.ts';
import { withoutLoanSign } from '../wordlist/judgements.ts';
import { cellsOf, type Cells } from '../wordlist/table.ts';
import { conceptsOf, type Wordlist } from '../wordlist/wordlist.ts';
import { companionCells, confirm, move, nextSet, withCompanions } from './judging.ts';
import { matchSets } from './matching.ts';
import { labelAt, membersOfRows, type Member, type Reviewed } from './members.ts';

/** A word that another column places elsewhere. */
export interface Difference extends Member {
  /** Its set in the other column. */
  readonly theirs: string;
  /** The reviewed column's set that answers to `theirs`; undefined if it would take a new one. */
  readonly suggested?: string;
}

/** The open differences in one concept: the words that would have to move for the columns to agree. */
export function differencesIn(
  wordlist: Wordlist,
  reviewed: Reviewed,
  other: string,
  concept: number,
): Difference[] {
  const members = membersOfRows(wordlist, reviewed, conceptsOf(wordlist).rowsOf(concept));
  const setsIn = (cells: Cells): string[] =>
    members.map((member) => withoutLoanSign(labelAt(cells, member)));
  const [own, theirs] = [reviewed.column, other].map((name) =>
    setsIn(cellsOf(wordlist.forms, name)),
  );
  const partners = matchSets(own, theirs);
  const settled = companionCells(wordlist, reviewed, 'SETTLED');
  return members.flatMap((member, item) => {
    const suggested = partners.get(theirs[item]);
    const open = theirs[item] !== '' && suggested !== own[item] && settled[member.row] !== other;
    return open ? [{ ...member, theirs: theirs[item], suggested }] : [];
  });
}

interface Comparison {
  /** All but the judgements that it rests on. If any of these changes, nothing can be reused. */
  readonly frame: readonly unknown[];
  readonly own: Cells;
  readonly settled: Cells;
  readonly byConcept: readonly Difference[][];
}

/** By the cells of the other column. */
const lastComparisons = new WeakMap<Cells, Comparison>();

/** Those of all concepts. After a judgement, only the concepts that it touched are compared again. */
export function allDifferences(
  wordlist: Wordlist,
  reviewed: Reviewed,
  other: string,
): Difference[] {
  const concepts = conceptsOf(wordlist);
  const [own, theirs] = [reviewed.column, other].map((name) => cellsOf(wordlist.forms, name));
  const settled = companionCells(wordlist, reviewed, 'SETTLED');
  const frame = [concepts, other, reviewed.partial && wordsBasis(wordlist)];
  const last = lastComparisons.get(theirs);
  let kept: (Difference[] | undefined)[] = [];
  if (last?.frame.every((each, at) => each === frame[at])) {
    kept = [...last.byConcept];
    concepts.codes.forEach((concept, row) => {
      if (own[row] !== last.own[row] || settled[row] !== last.settled[row])
        kept[concept] = undefined;
    });
  }
  const byConcept = concepts.labels.map(
    (_, concept) => kept[concept] ?? differencesIn(wordlist, reviewed, other, concept),
  );
  lastComparisons.set(theirs, { frame, own, settled, byConcept });
  return byConcept.flat();
}

/** Settles differences in the other column's favour. Words that are together there stay together. */
export function takeTheirs(
  wordlist: Wordlist,
  reviewed: Reviewed,
  differences: readonly Difference[],
): Wordlist {
  let settled = wordlist;
  for (const theirs of new Set(differences.map((difference) => difference.theirs))) {
    const group = differences.filter((difference) => difference.theirs === theirs);
    settled = move(settled, reviewed, group, group[0].suggested ?? nextSet(settled, reviewed));
  }
  return settled;
}

/** Settles differences in the reviewed column's favour. The other column is never changed. */
export function keepOwn(
  wordlist: Wordlist,
  reviewed: Reviewed,
  other: string,
  differences: readonly Difference[],
): Wordlist {
  const confirmed = confirm(wordlist, reviewed, differences);
  return withCompanions(confirmed, reviewed, differences, { SETTLED: other });
}
