// The reconstructed sets as the screen shows them, with the forms that have been fixed since.
import { alignWords } from '../../../src/core/alignment/align-words.ts';
import { withoutMarks, type Word } from '../../../src/core/alignment/marks.ts';
import { membersOf } from '../../../src/core/alignment/sets.ts';
import { isSegment } from '../../../src/core/reconstruction/alphabet.ts';
import { isModern } from '../../../src/core/reconstruction/grid.ts';
import type { KnownForm } from '../../../src/core/reconstruction/options.ts';
import {
  alternativesOf,
  citation,
  protoformOf,
  rowOf,
  soundChances,
  type Protoform,
  type Reconstruction,
  type SetHistory,
} from '../../../src/core/reconstruction/reconstruction.ts';
import { fromLinks, type FlatTree } from '../../../src/core/trees/flat.ts';
import { groupCells } from '../../../src/core/wordlist/grouping.ts';
import { judgementsOf } from '../../../src/core/wordlist/judgements.ts';
import { formAt } from '../../../src/core/wordlist/segments.ts';
import { findColumn } from '../../../src/core/wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { fixedIn, requireResult, setsByLabel } from './kept.ts';

export interface SetFilter {
  /** Part of a concept or a protoform, or a set's label. */
  readonly text: string;
  readonly order: 'languages' | 'concept' | 'doubt';
  readonly singles: boolean;
}

export interface SetLine {
  readonly label: string;
  readonly concept: string;
  readonly tokens: Word;
  readonly ancestor: string;
  readonly isOfRoot: boolean;
  readonly languages: number;
  readonly isFixed: boolean;
  /** Undefined for a form that is fixed, or was when the reconstruction was made. */
  readonly confidence?: number;
}

interface ShownWord {
  readonly language: string;
  readonly id: string;
  readonly concept: string;
  /** As it is in the data, affixes included. */
  readonly written: string;
}

export interface ShownSet extends SetLine {
  /** The protoform in the columns of the reflexes. */
  readonly row: Word;
  /** For each column, unless the form is fixed: its sound's chance, and the other candidates. */
  readonly columns?: readonly { chance: number; others: readonly (readonly [string, number])[] }[];
  readonly reflexes: readonly (ShownWord & { readonly row: Word })[];
  /** Synonyms and loans, which were not compared. */
  readonly unused: readonly ShownWord[];
  readonly alternatives: readonly Protoform[];
  /** For a set of one subgroup, what it would have been at the root. */
  readonly atRoot?: Protoform & { readonly name: string };
  /** The tree below `ancestor`, and the word at each of its nodes. */
  readonly history: { tree: FlatTree; words: readonly string[] };
}

const ORDERS: Record<SetFilter['order'], (one: SetLine, other: SetLine) => number> = {
  languages: (one, other) => other.languages - one.languages,
  concept: (one, other) =>
    one.concept.localeCompare(other.concept) || other.languages - one.languages,
  doubt: (one, other) => (one.confidence ?? 2) - (other.confidence ?? 2),
};

export function sets(
  session: Session,
  { text, order, singles }: SetFilter,
  [from, to]: readonly [number, number],
): { count: number; lines: SetLine[] } {
  const result = requireResult(session);
  const { forms } = fixedIn(session.wordlist, result.column);
  const wanted = text.trim().replace(/^\*/, '').normalize().toLowerCase();
  const lines = result.sets
    .filter((set) => singles || set.forms.length > 1 || forms.has(set.label))
    .map((set) => lineOf(result, set, forms.get(set.label)))
    .filter(
      ({ label, concept, tokens }) =>
        label === wanted || `${concept}\n${tokens.join('')}`.toLowerCase().includes(wanted),
    );
  return { count: lines.length, lines: lines.sort(ORDERS[order]).slice(from, to) };
}

export function oneSet(session: Session, label: string, fallback = ''): ShownSet | undefined {
  const result = requireResult(session);
  const set = setsByLabel(result).get(label) ?? setsByLabel(result).get(fallback);
  if (!set) return undefined;
  const fixed = fixedIn(session.wordlist, result.column).forms.get(set.label);
  const line = lineOf(result, set, fixed);
  const modern = [...set.nodes.keys()].filter((row) => isModern(set, row));
  const stored = modern.map((row) => rowOf(result, set, row));
  const isNew = fixed && String(fixed.tokens) !== String(set.fixed);
  const [row, ...rows] = isNew
    ? alignWords(
        [fixed.tokens.filter(isSegment), ...stored.map(withoutMarks)],
        [undefined, ...stored],
      )
    : [rowOf(result, set, set.top), ...stored];
  const words = wordsOf(session.wordlist, result.column, set);
  const columns = soundChances(set, set.top).map((chance, column) => ({
    chance,
    others: set.atTop[column]
      .map(([sound, own]) => [result.tokens[sound], own] as const)
      .filter(([token]) => token !== row[column]),
  }));
  return {
    ...line,
    row,
    columns: line.confidence === undefined ? undefined : columns,
    reflexes: modern.map((at, word) => ({
      ...(words.get(set.forms[word]) ?? { id: set.forms[word], concept: set.concept, written: '' }),
      language: result.tree.names[set.nodes[at]],
      row: rows[word],
    })),
    unused: [...words.values()].filter(({ id }) => !set.forms.includes(id)),
    alternatives: line.confidence === undefined ? [] : alternativesOf(result, set),
    atRoot: line.isOfRoot ? undefined : { ...protoformOf(result, set), name: result.tree.names[0] },
    history: historyOf(result, set, line),
  };
}

function lineOf(result: Reconstruction, set: SetHistory, fixed: KnownForm | undefined): SetLine {
  const { tokens, confidence } = protoformOf(result, set, set.top);
  const top = fixed && !fixed.ofSubgroup ? 0 : set.top;
  return {
    label: set.label,
    concept: set.concept,
    tokens: fixed?.tokens ?? tokens,
    ancestor: result.tree.names[set.nodes[top]],
    isOfRoot: top === 0,
    languages: set.forms.length,
    isFixed: fixed !== undefined,
    confidence: fixed || set.fixed ? undefined : confidence,
  };
}

/** By ID: the words that were compared, and all that are in the set now. */
function wordsOf(wordlist: Wordlist, column: string, set: SetHistory): Map<string, ShownWord> {
  const [ids, languages, concepts] = (['id', 'language', 'concept'] as const).map((role) =>
    cellsIn(wordlist, role),
  );
  const { codeOf, rowsOf } = groupCells(ids);
  const members = findColumn(wordlist.forms, column)
    ? membersOf(wordlist, column, judgementsOf(wordlist, column).setOf(set.label))
    : [];
  const rows = [
    ...set.forms.flatMap((id) => [...rowsOf(codeOf(id))]),
    ...members.map(({ row }) => row),
  ];
  return new Map(
    rows.map((row) => [
      ids[row],
      {
        language: languages[row],
        id: ids[row],
        concept: concepts[row],
        written: formAt(wordlist, row),
      },
    ]),
  );
}

/** An ancestor with one child and its parent's word adds nothing, and is left out. */
function historyOf(result: Reconstruction, set: SetHistory, line: SetLine): ShownSet['history'] {
  const words = set.nodes.map((_, row) => citation(result, set, row));
  if (line.isFixed && !isModern(set, set.top)) words[set.top] = `*${line.tokens.join('')}`;
  const children = Map.groupBy(set.parents, (parent) => parent);
  const kept: number[] = [];
  const parents: number[] = [];
  const placeOf: number[] = [];
  for (let row = set.top; row < words.length; row++) {
    const above = placeOf[set.parents[row]] ?? -1;
    const adds = above < 0 || children.get(row)?.length !== 1 || words[row] !== words[kept[above]];
    placeOf[row] = adds ? kept.push(row) - 1 : above;
    if (adds) parents.push(above);
  }
  const names = kept.map((row) => result.tree.names[set.nodes[row]]);
  return { tree: fromLinks({ parents, names }, 0), words: kept.map((row) => words[row]) };
}
