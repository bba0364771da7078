import { memoize } from '../memoize.ts';
import { groupCells } from '../wordlist/grouping.ts';
import { PERSON, readJudgements, UNJUDGED } from '../wordlist/judgements.ts';
import { isYes } from '../wordlist/loans.ts';
import { cellsOf, type Cells } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { companionCells } from './judging.ts';
import type { Reviewed } from './members.ts';

/** What speaks against the judgements, apart from the confidence stored beside them. */
export interface Misgivings {
  /** The rows that another column places elsewhere. */
  readonly differing?: Pick<ReadonlySet<number>, 'has'>;
  /** The other column, whose confidence stands in where the reviewed one has none. */
  readonly other?: string;
  /** From 0 to 1: how little a word's sounds fit the regular correspondences. */
  readonly irregularity?: (row: number) => number;
}

export type Reason = 'unjudged' | 'differs' | 'unsure' | 'irregular' | 'doubtful';

export interface Queued {
  readonly row: number;
  readonly urgency: number;
  /** The weightiest one. */
  readonly reason: Reason;
}

/** A method's confidence already weighs the sounds, so irregularity only tips the balance. */
const IRREGULARITY_WEIGHT = 0.05;
/** A word that a person has put off comes after all that nobody has looked at and that may be wrong. */
const PUT_OFF = 0.02;

/**
 * How many words there are to look at, and the `most` that are likeliest to be wrong, in that order.
 * Confirmed ones are out, unless doubtful.
 */
export function reviewQueue(
  wordlist: Wordlist,
  reviewed: Reviewed,
  { differing, other, irregularity }: Misgivings,
  most: number,
): { count: number; first: Queued[] } {
  const { main } = readJudgements(cellsOf(wordlist.forms, reviewed.column));
  const [by, doubt] = (['BY', 'DOUBT'] as const).map((companion) =>
    companionCells(wordlist, reviewed, companion),
  );
  const [own, others] = [reviewed.column, other ?? reviewed.column].map((column) =>
    confidences(companionCells(wordlist, { ...reviewed, column }, 'CONFIDENCE')),
  );
  let first: Queued[] = [];
  let [count, least] = [0, 0];
  const trim = (): Queued[] => first.sort((one, next) => next.urgency - one.urgency).slice(0, most);
  const offer = (row: number, urgency: number, reason: Reason): void => {
    if (urgency > 0) count++;
    if (urgency <= least || first.push({ row, urgency, reason }) < 2 * most) return;
    first = trim();
    least = first[most - 1].urgency;
  };
  for (let row = 0; row < wordlist.forms.size; row++) {
    const isDoubtful = doubt[row] !== '' && isYes(doubt[row]);
    if (differing?.has(row)) {
      // The surer the other column is, the more its disagreement means.
      offer(row, 1 + (others[row] || 0.5), 'differs');
    } else if (by[row] === PERSON) {
      if (isDoubtful) offer(row, PUT_OFF, 'doubtful');
    } else if (main[row] === UNJUDGED) {
      offer(row, 1, 'unjudged');
    } else {
      const unsure = 1 - (own[row] || others[row] || 1);
      const irregular = IRREGULARITY_WEIGHT * (irregularity?.(row) ?? 0);
      const reason = isDoubtful ? 'doubtful' : irregular > unsure ? 'irregular' : 'unsure';
      offer(row, unsure + irregular + (isDoubtful ? PUT_OFF : 0), reason);
    }
  }
  return { count, first: trim() };
}

/** 0 where there is none. */
const confidences = memoize((cells: Cells) => {
  const { labels, codes } = groupCells(cells);
  const numbers = labels.map((label) => Number(label) || 0);
  return new Float64Array(codes).map((code) => numbers[code]);
});
