import { DISTANCE_STEPS } from '../../../src/core/cognates/clustering/cluster.ts';
import { coordinatesOf } from '../../../src/core/quality/lists.ts';
import {
  membersOfRows,
  membersOfSet,
  setOf,
  type Member,
  type Reviewed,
} from '../../../src/core/review/members.ts';
import { factsOfSet, type SetFacts } from '../../../src/core/review/set-notes.ts';
import { isCompanionColumn } from '../../../src/core/wordlist/judgements.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import {
  cellsIn,
  conceptsOf,
  factsOf,
  languagesOf,
  type Wordlist,
} from '../../../src/core/wordlist/wordlist.ts';
import { detectedDistances } from '../detection-result.ts';
import type { Session } from '../session.ts';
import { keyOf, memberOf, reviewedIn, type Scope } from './scope.ts';

/** How near a word is to one of its concept's sets. */
export interface Nearness {
  readonly set: string;
  /** The mean over the set's other words. */
  readonly distance: number;
  readonly nearest: { readonly key: string; readonly language: string; readonly form: string };
}

export interface Evidence {
  readonly key: string;
  /** The word's other filled cells, by column. */
  readonly cells: Readonly<Record<string, string>>;
  /** Its own set and the nearest others, if detection has measured the word. */
  readonly measured?: {
    readonly method: string;
    readonly threshold: number;
    readonly sets: readonly Nearness[];
  };
}

export interface Spread {
  readonly set: string;
  readonly facts: SetFacts;
  readonly languages: readonly string[];
  /** All located languages, with the word of each that has one in the set. */
  readonly points: readonly { name: string; latitude: number; longitude: number; word?: string }[];
}

const RIVALS = 3;

export function evidence(session: Session, scope: Scope, key: string): Evidence {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const member = memberOf(wordlist, reviewed, key);
  const { language, concept, form, segments, alignment, comment } = wordlist.roles;
  const shownElsewhere = [language, concept, form, segments, alignment, comment, reviewed.column];
  const cells = wordlist.forms.columns
    .filter(({ name }) => !shownElsewhere.includes(name) && !isCompanionColumn(name))
    .map(({ name, cells: texts }) => [name, texts[member.row]])
    .filter(([, text]) => text !== '');
  return { key, cells: Object.fromEntries(cells), measured: measure(session, reviewed, member) };
}

export function spread(session: Session, scope: Scope, set: string): Spread {
  const { wordlist } = session;
  const reviewed = reviewedIn(session, scope);
  const languages = cellsIn(wordlist, 'language');
  const words = new Map(
    membersOfSet(wordlist, reviewed, set).map(({ row }) => [languages[row], formAt(wordlist, row)]),
  );
  const [latitude, longitude] = ['LATITUDE', 'LONGITUDE'].map((column) =>
    factsOf(wordlist.languages, column),
  );
  const points = languagesOf(wordlist).labels.flatMap((name) => {
    const place = coordinatesOf(latitude(name), longitude(name));
    return place ? [{ name, ...place, word: words.get(name) }] : [];
  });
  return { set, facts: factsOfSet(wordlist, reviewed, set), languages: [...words.keys()], points };
}

function measure(session: Session, reviewed: Reviewed, member: Member): Evidence['measured'] {
  const { wordlist } = session;
  const concepts = conceptsOf(wordlist);
  const code = concepts.codes[member.row];
  const members = membersOfRows(wordlist, reviewed, concepts.rowsOf(code));
  const distances = detectedDistances(session, reviewed.partial, concepts.labels[code], members);
  const self = members.findIndex(
    ({ row, morpheme }) => row === member.row && morpheme === member.morpheme,
  );
  if (!distances || !(distances.places[self] >= 0)) return undefined;

  const bySet = new Map<string, { member: Member; distance: number }[]>();
  members.forEach((other, at) => {
    const set = setOf(wordlist, reviewed, other);
    if (at === self || set === '' || distances.places[at] < 0) return;
    const pair = { member: other, distance: distances.between(self, at) / DISTANCE_STEPS };
    if (!bySet.get(set)?.push(pair)) bySet.set(set, [pair]);
  });
  const all = Array.from(bySet, ([set, pairs]) => nearness(wordlist, set, pairs)).sort(
    (one, other) => one.distance - other.distance,
  );
  const own = setOf(wordlist, reviewed, member);
  const sets = [
    ...all.filter(({ set }) => set === own),
    ...all.filter(({ set }) => set !== own).slice(0, RIVALS),
  ];
  const { method, threshold } = distances.detected.settings;
  return { method, threshold, sets };
}

function nearness(
  wordlist: Wordlist,
  set: string,
  pairs: readonly { member: Member; distance: number }[],
): Nearness {
  const { member } = pairs.reduce((best, pair) => (pair.distance < best.distance ? pair : best));
  return {
    set,
    distance: pairs.reduce((sum, { distance }) => sum + distance, 0) / pairs.length,
    nearest: {
      key: keyOf(wordlist, member),
      language: cellsIn(wordlist, 'language')[member.row],
      form: formAt(wordlist, member.row),
    },
  };
}
