import { isLoan, PERSON, readJudgements } from '../wordlist/judgements.ts';
import { isYes, loanMarks } from '../wordlist/loans.ts';
import { cellsOf } from '../wordlist/table.ts';
import { conceptsOf, type Wordlist } from '../wordlist/wordlist.ts';
import { companionCells } from './judging.ts';
import { labelOf, type Member, type Reviewed } from './members.ts';

export interface WordState {
  readonly loan: boolean;
  readonly doubtful: boolean;
  /** `PERSON`, the name of a method, or '' for a judgement that came with the data. */
  readonly by: string;
  readonly confidence?: number;
}

export interface ConceptState {
  readonly name: string;
  readonly review: 'open' | 'begun' | 'confirmed';
  readonly sets: number;
  readonly doubtful: number;
}

export function wordStates(wordlist: Wordlist, reviewed: Reviewed): (member: Member) => WordState {
  const [by, doubt, confidence] = (['BY', 'DOUBT', 'CONFIDENCE'] as const).map((companion) =>
    companionCells(wordlist, reviewed, companion),
  );
  const marked = loanMarks(wordlist.forms);
  return (member) => ({
    loan: marked(member.row) || isLoan(labelOf(wordlist, reviewed, member)),
    doubtful: isYes(doubt[member.row]),
    by: by[member.row],
    confidence: confidence[member.row] ? Number(confidence[member.row]) : undefined,
  });
}

/** A concept is confirmed when a person has confirmed each of its words. */
export function conceptStates(wordlist: Wordlist, reviewed: Reviewed): ConceptState[] {
  const concepts = conceptsOf(wordlist);
  const { labels, setsOf, setOf } = readJudgements(cellsOf(wordlist.forms, reviewed.column));
  const by = companionCells(wordlist, reviewed, 'BY');
  const doubt = companionCells(wordlist, reviewed, 'DOUBT');
  // A loan is shown, and so counted, with the set that it came from.
  const shownAs = labels.map((label, set) => {
    const unsigned = isLoan(label) ? setOf(label.slice(1)) : -1;
    return unsigned < 0 ? set : unsigned;
  });
  const lastSeenIn = new Int32Array(labels.length).fill(-1);
  return concepts.labels.map((name, concept) => {
    const rows = concepts.rowsOf(concept);
    let [confirmed, doubtful, sets] = [0, 0, 0];
    for (const row of rows) {
      if (by[row] === PERSON) confirmed++;
      if (isYes(doubt[row])) doubtful++;
      for (const set of setsOf(row)) {
        if (set < 0 || lastSeenIn[shownAs[set]] === concept) continue;
        lastSeenIn[shownAs[set]] = concept;
        sets++;
      }
    }
    const review = confirmed === rows.length ? 'confirmed' : confirmed > 0 ? 'begun' : 'open';
    return { name, review, sets, doubtful };
  });
}
