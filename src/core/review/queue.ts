import { PERSON, readJudgements, UNJUDGED } from '../wordlist/judgements.ts';
import { isYes } from '../wordlist/loans.ts';
import { cellsOf } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { companionCells } from './judging.ts';
import type { Reviewed } from './members.ts';

/** What speaks against the judgements, apart from the confidence stored beside them. */
export interface Misgivings {
  /** The rows that another column places elsewhere. */
  readonly differing?: ReadonlySet<number>;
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

/** The words to look at, the likeliest to be wrong first. Confirmed ones are out, unless doubtful. */
export function reviewQueue(
  wordlist: Wordlist,
  reviewed: Reviewed,
  misgivings: Misgivings = {},
): Queued[] {
  const { differing, other, irregularity } = misgivings;
  const { main } = readJudgements(cellsOf(wordlist.forms, reviewed.column));
  const [by, doubt, own] = (['BY', 'DOUBT', 'CONFIDENCE'] as const).map((companion) =>
    companionCells(wordlist, reviewed, companion),
  );
  const others = other
    ? companionCells(wordlist, { ...reviewed, column: other }, 'CONFIDENCE')
    : own;
  const queue: Queued[] = [];
  for (let row = 0; row < wordlist.forms.size; row++) {
    const confidence = Number(own[row] || others[row] || 1);
    if (differing?.has(row)) {
      // The surer the other column is, the more its disagreement means.
      queue.push({ row, urgency: 1 + Number(others[row] || 0.5), reason: 'differs' });
    } else if (by[row] === PERSON) {
      if (isYes(doubt[row])) queue.push({ row, urgency: PUT_OFF, reason: 'doubtful' });
    } else if (main[row] === UNJUDGED) {
      queue.push({ row, urgency: 1, reason: 'unjudged' });
    } else {
      const unsure = 1 - confidence;
      const irregular = IRREGULARITY_WEIGHT * (irregularity?.(row) ?? 0);
      const urgency = unsure + irregular + (isYes(doubt[row]) ? PUT_OFF : 0);
      const reason = isYes(doubt[row]) ? 'doubtful' : irregular > unsure ? 'irregular' : 'unsure';
      if (urgency > 0) queue.push({ row, urgency, reason });
    }
  }
  return queue.sort((one, next) => next.urgency - one.urgency);
}
