import { commonest } from '../../../src/core/alignment/kept-rows.ts';
import { withoutMarks } from '../../../src/core/alignment/marks.ts';
import { storedRows } from '../../../src/core/alignment/sets.ts';
import { differencesIn } from '../../../src/core/review/differences.ts';
import { matrixFor } from '../../../src/core/review/hand-alignment.ts';
import { likelyLoans } from '../../../src/core/review/likely-loans.ts';
import {
  memberCount,
  membersOfRows,
  membersOfSet,
  setOf,
  type Member,
  type Reviewed,
} from '../../../src/core/review/members.ts';
import { factsOfSet } from '../../../src/core/review/set-notes.ts';
import { wordStates, type WordState } from '../../../src/core/review/states.ts';
import { PERSON } from '../../../src/core/wordlist/judgements.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import {
  cellsIn,
  conceptsOf,
  factsOf,
  type Wordlist,
} from '../../../src/core/wordlist/wordlist.ts';
import { lastDetection } from '../detection-result.ts';
import type { Session } from '../session.ts';
import { languageRanks, type LanguageOrder } from './language-order.ts';
import { previewSets } from './preview.ts';
import { againstIn, keyOf, reviewedIn, type Scope } from './scope.ts';
import { draftOf, type WordDraft } from './word-edits.ts';

export interface ConceptRequest extends Scope {
  /** The first concept, if it is not given or is no longer there. */
  readonly concept?: string;
  readonly order: LanguageOrder;
  /** Sets to put first. The others follow by size. */
  readonly setOrder: readonly string[];
  /** Shows the sets that detection would make at this threshold. */
  readonly threshold?: number;
}

export interface ConceptView {
  readonly revision: number;
  readonly concept: string;
  /** From 1. */
  readonly position: number;
  readonly concepts: number;
  readonly previous?: string;
  readonly next?: string;
  readonly confirmed: boolean;
  readonly column: string;
  readonly partial: boolean;
  readonly against?: string;
  /** That of the last detection, if there was one. */
  readonly threshold?: number;
  readonly previewed?: number;
  readonly sets: readonly SetView[];
  /** The languages with no word for the concept. */
  readonly missing: readonly string[];
}

export interface SetView {
  /** '' for the unjudged words, which come last. */
  readonly set: string;
  readonly words: readonly WordView[];
  /** Its commonest shape. */
  readonly typical: string;
  readonly ignored: readonly boolean[];
  readonly byHand: boolean;
  readonly hasNote: boolean;
}

export interface WordView extends WordState {
  readonly key: string;
  readonly set: string;
  readonly language: string;
  readonly form: string;
  /** Its row of the set's alignment. */
  readonly tokens: readonly string[];
  /** As in "2/3". */
  readonly morpheme?: string;
  /** Of another concept, and here because it is in one of this concept's sets. */
  readonly isGuest: boolean;
  readonly isSynonym: boolean;
  readonly likelyLoan: boolean;
  /** The set that the other column would have it in; '' for a new one. */
  readonly suggested?: string;
  readonly cells: WordDraft;
}

export function conceptView(session: Session, request: ConceptRequest): ConceptView {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, request);
  const concepts = conceptsOf(wordlist);
  const code = Math.max(0, concepts.codeOf(request.concept ?? concepts.labels[0]));
  const concept = concepts.labels[code];
  const rows = concepts.rowsOf(code);
  const members = membersOfRows(wordlist, reviewed, rows);
  const threshold = lastDetection(session, reviewed.partial)?.value.settings.threshold;
  const previewed = threshold === undefined ? undefined : request.threshold;
  const labels =
    previewed === undefined
      ? members.map((member) => setOf(wordlist, reviewed, member))
      : previewSets(session, reviewed, concept, members, previewed);

  const ranks = languageRanks(session, request.order);
  const languages = cellsIn(wordlist, 'language');
  const rankOf = ({ row }: Member): number =>
    (ranks.get(languages[row]) ?? 0) + (concepts.codes[row] === code ? 0 : ranks.size);
  const against = previewed === undefined ? againstIn(session, request) : undefined;
  const describe = wordDescriber(wordlist, reviewed, { code, members, labels, against });
  const sets = orderedSets(labels, request.setOrder).map((set) => {
    const here = members.filter((_, at) => labels[at] === set);
    const guests = set
      ? membersOfSet(wordlist, reviewed, set).filter(({ row }) => concepts.codes[row] !== code)
      : [];
    const all = [...here, ...guests].sort((one, other) => rankOf(one) - rankOf(other));
    return setView(wordlist, reviewed, set, all, describe);
  });

  const attested = new Set(Array.from(rows, (row) => languages[row]));
  return {
    revision: session.revision,
    concept,
    position: code + 1,
    concepts: concepts.labels.length,
    previous: concepts.labels[code - 1],
    next: concepts.labels[code + 1],
    confirmed: sets.every(({ words }) =>
      words.every(({ by, isGuest }) => isGuest || by === PERSON),
    ),
    ...reviewed,
    against,
    threshold,
    previewed,
    sets,
    missing: [...ranks.keys()].filter((language) => !attested.has(language)),
  };
}

type Describe = (member: Member) => Omit<WordView, 'set' | 'tokens'>;

function orderedSets(labels: readonly string[], first: readonly string[]): string[] {
  const sizes = new Map<string, number>();
  for (const label of labels) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  const bySize = [...sizes].sort(([, one], [, other]) => other - one).map(([set]) => set);
  const judged = [...new Set([...first, ...bySize])].filter((set) => set !== '' && sizes.has(set));
  return sizes.has('') ? [...judged, ''] : judged;
}

function setView(
  wordlist: Wordlist,
  reviewed: Reviewed,
  set: string,
  members: readonly Member[],
  describe: Describe,
): SetView {
  const { rows, ignored, isStored } = set
    ? matrixFor(wordlist, reviewed, members)
    : { rows: storedRows(wordlist, members, reviewed.column).words, ignored: [], isStored: false };
  const shapes = rows.map((row) =>
    withoutMarks(row)
      .map((token) => token.split('/')[0])
      .join(''),
  );
  return {
    set,
    words: members.map((member, at) => ({ ...describe(member), set, tokens: rows[at] })),
    typical: commonest(shapes) ?? '',
    ignored,
    byHand: isStored,
    hasNote: Boolean(factsOfSet(wordlist, reviewed, set).NOTE),
  };
}

function wordDescriber(
  wordlist: Wordlist,
  reviewed: Reviewed,
  concept: {
    code: number;
    members: readonly Member[];
    labels: readonly string[];
    against?: string;
  },
): Describe {
  const { code, members, labels, against } = concept;
  const languages = cellsIn(wordlist, 'language');
  const { codes, rowsOf } = conceptsOf(wordlist);
  const stateOf = wordStates(wordlist, reviewed);
  const wordCounts = new Map<string, number>();
  for (const row of rowsOf(code))
    wordCounts.set(languages[row], (wordCounts.get(languages[row]) ?? 0) + 1);

  const differences = against ? differencesIn(wordlist, reviewed, against, code) : [];
  const suggestions = new Map(
    differences.map((each) => [keyOf(wordlist, each), each.suggested ?? '']),
  );
  const familyOf = factsOf(wordlist.languages, 'FAMILY');
  const families = members.map(({ row }) => familyOf(languages[row]));
  const theirs = members.map((member) =>
    setOf(wordlist, { ...reviewed, column: against ?? reviewed.column }, member),
  );
  const [byOwn, byTheirs] = [labels, theirs].map((sets) => likelyLoans(sets, families));
  const suspects = new Set(
    members.filter((_, at) => byOwn[at] || byTheirs[at]).map((each) => keyOf(wordlist, each)),
  );

  return (member) => {
    const { row, morpheme } = member;
    const key = keyOf(wordlist, member);
    const state = stateOf(member);
    const isGuest = codes[row] !== code;
    const parts = memberCount(wordlist, reviewed, row);
    return {
      ...state,
      key,
      language: languages[row],
      form: formAt(wordlist, row),
      morpheme: parts > 1 ? `${(morpheme ?? 0) + 1}/${parts}` : undefined,
      isGuest,
      isSynonym: !isGuest && wordCounts.get(languages[row]) !== 1,
      likelyLoan: suspects.has(key) && !state.loan && state.by !== PERSON,
      suggested: suggestions.get(key),
      cells: draftOf(wordlist, row),
    };
  };
}
