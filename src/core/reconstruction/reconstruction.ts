// What a reconstruction holds, and the ways to read it.
import { memoize } from '../memoize.ts';
import type { FlatTree } from '../trees/flat.ts';
import { classOf, GAP } from './alphabet.ts';
import { likeliestWords, shapesOf } from './decoding.ts';
import { isModern, wordAt } from './grid.ts';

/** Plain data, which can be stored. Sounds are indices into `tokens`, of which 0 is the gap. */
export interface Reconstruction {
  /** The cognate column. */
  readonly column: string;
  /** Every node has a name. */
  readonly tree: FlatTree;
  /** The languages that the given tree lacked, which hang from the root. */
  readonly unplaced: readonly string[];
  readonly tokens: readonly string[];
  readonly sets: readonly SetHistory[];
}

/** The sounds that a column may have had, the likeliest first. */
export type Candidates = readonly (readonly [sound: number, chance: number])[];

/** One cognate set's word at each node between the root and its languages, in aligned rows. */
export interface SetHistory {
  readonly label: string;
  readonly concept: string;
  /** The node of each row, in preorder. */
  readonly nodes: readonly number[];
  /** Each row's parent row. */
  readonly parents: readonly number[];
  /** The highest row that the evidence reaches: the words' last common ancestor, or a fixed root. */
  readonly top: number;
  readonly width: number;
  readonly cells: readonly number[];
  /** The ID of the form in each modern row. */
  readonly forms: readonly string[];
  /** For each column, at the root and at `top`. */
  readonly atRoot: readonly Candidates[];
  readonly atTop: readonly Candidates[];
  /** The linguist's form at `top`, as it was written. */
  readonly fixed?: readonly string[];
}

export interface Protoform {
  readonly tokens: readonly string[];
  /** The chance that every sound is right. */
  readonly confidence: number;
}

/** The set's form at the root, or with `set.top` at the ancestor that its words attest. */
export function protoformOf({ tokens }: Reconstruction, set: SetHistory, row = 0): Protoform {
  if (set.fixed && row === set.top) return { tokens: set.fixed, confidence: 1 };
  return {
    tokens: wordAt(set, row).map((sound) => tokens[sound]),
    confidence: soundChances(set, row).reduce((product, chance) => product * chance, 1),
  };
}

/** How sure each column is, at the root or at `set.top`. */
export function soundChances(set: SetHistory, row: number): number[] {
  return (row === set.top ? set.atTop : set.atRoot).map(
    (candidates, column) =>
      candidates.find(([sound]) => sound === set.cells[row * set.width + column])?.[1] ?? 0,
  );
}

/** The likeliest words other than the one chosen, at `set.top`. */
export function alternativesOf(result: Reconstruction, set: SetHistory, most = 4): Protoform[] {
  const others = new Map<string, number>();
  for (const { sounds, chance } of likeliestWords(set.atTop, shapesIn(result))) {
    const word = sounds.flatMap((sound) => (sound === GAP ? [] : result.tokens[sound])).join(' ');
    if (word !== '' && !set.fixed) others.set(word, (others.get(word) ?? 0) + chance);
  }
  others.delete(protoformOf(result, set, set.top).tokens.join(' '));
  return [...others]
    .slice(0, most)
    .map(([word, confidence]) => ({ tokens: word.split(' '), confidence }));
}

const shapesIn = memoize(({ sets, tokens }: Reconstruction) =>
  shapesOf(
    sets.map((set) => wordAt(set, set.top)),
    sets.map(({ forms }) => forms.length),
    tokens.map(classOf),
  ),
);

/** A row of the set's alignment, with `-` for gaps. */
export function rowOf(
  { tokens }: Reconstruction,
  { cells, width }: SetHistory,
  row: number,
): string[] {
  return cells.slice(row * width, (row + 1) * width).map((sound) => tokens[sound]);
}

/** A row as it is cited: an ancestor's word has a star. */
export function citation({ tokens }: Reconstruction, set: SetHistory, row: number): string {
  const word = wordAt(set, row).map((sound) => tokens[sound]);
  return `${isModern(set, row) ? '' : '*'}${word.join('')}`;
}
