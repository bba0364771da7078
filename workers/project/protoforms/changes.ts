import type { Word } from '../../../src/core/alignment/marks.ts';
import { soundOf } from '../../../src/core/phonetics/sound.ts';
import { rowOf, type Reconstruction } from '../../../src/core/reconstruction/reconstruction.ts';
import { isModern } from '../../../src/core/reconstruction/grid.ts';
import {
  changesOn,
  ruleOf,
  soundChanges,
  type Occurrence,
  type SoundChange,
} from '../../../src/core/reconstruction/sound-changes.ts';
import { isLeaf } from '../../../src/core/trees/flat.ts';
import type { Session } from '../session.ts';
import { requireResult } from './kept.ts';

export interface Branch {
  readonly node: number;
  readonly name: string;
  readonly parent: string;
  readonly depth: number;
  readonly isModern: boolean;
}

export interface Law {
  readonly rule: string;
  readonly examples: number;
  readonly exceptions: number;
  readonly regularity: number;
}

export interface LawWord {
  readonly label: string;
  readonly concept: string;
  readonly before: Word;
  readonly after: Word;
  readonly isModern: boolean;
  readonly column: number;
}

/** The changes between two places of the IPA chart. `-` is nothing. */
export interface Arc {
  readonly from: string;
  readonly to: string;
  /** The examples of each law, counted by its regularity. */
  readonly weight: number;
  readonly laws: readonly (Law & { readonly node: number; readonly branch: string })[];
}

const MOST_WORDS = 200;
/** A law is regular if it holds at least as often as it fails. */
const REGULAR = 0.5;

export function branches(session: Session): Branch[] {
  const { tree } = requireResult(session);
  const depths = [-1];
  return tree.names.slice(1).map((name, index) => {
    const [node, parent] = [index + 1, tree.parents[index + 1]];
    depths[node] = depths[parent] + 1;
    return {
      node,
      name,
      parent: tree.names[parent],
      depth: depths[node],
      isModern: isLeaf(tree, node),
    };
  });
}

export function laws(session: Session, node: number, sporadic: boolean): Law[] {
  return shownOn(requireResult(session), node, sporadic).map(lawOf);
}

export function lawWords(
  session: Session,
  node: number,
  rule: string,
): { examples: LawWord[]; exceptions: LawWord[] } {
  const result = requireResult(session);
  const change = shownOn(result, node, true).find((each) => ruleOf(each) === rule);
  const wordsAt = (places: readonly Occurrence[] = []): LawWord[] =>
    places.slice(0, MOST_WORDS).map(([index, row, column]) => {
      const set = result.sets[index];
      const [before, after] = [set.parents[row], row].map((each) => rowOf(result, set, each));
      const { label, concept } = set;
      return { label, concept, before, after, isModern: isModern(set, row), column };
    });
  return { examples: wordsAt(change?.examples), exceptions: wordsAt(change?.exceptions) };
}

/** Sounds that differ only in length, aspiration and the like share a place. Node 0 is all branches. */
export function arcs(
  session: Session,
  node: number,
  sporadic: boolean,
): { sounds: string[]; arcs: Arc[] } {
  const result = requireResult(session);
  const placeOf = (token: string): string => JSON.stringify(soundOf(token).features);
  const charted = result.tokens.filter((token) => soundOf(token).parts.length > 0);
  const letters = new Map<string, string>();
  for (const token of charted.toSorted((one, other) => other.length - one.length)) {
    letters.set(placeOf(token), token);
  }
  const letterOf = (token: string): string | undefined =>
    token === '-' ? token : letters.get(placeOf(token));
  const changes = shownOn(result, node, sporadic).filter(
    ({ from, to }) => letterOf(from) && letterOf(to) && letterOf(from) !== letterOf(to),
  );
  const found = Map.groupBy(changes, ({ from, to }) => `${letterOf(from)} ${letterOf(to)}`)
    .entries()
    .map(([key, own]): Arc => {
      const [from, to] = key.split(' ');
      return {
        from,
        to,
        weight: own.reduce(
          (sum, { examples, regularity }) => sum + examples.length * regularity,
          0,
        ),
        laws: own
          .map((each) => ({
            ...lawOf(each),
            node: each.node,
            branch: result.tree.names[each.node],
          }))
          .sort((one, other) => other.examples - one.examples),
      };
    })
    .toArray();
  return {
    sounds: [...letters.values()],
    arcs: found.sort((one, other) => other.weight - one.weight),
  };
}

function shownOn(result: Reconstruction, node: number, sporadic: boolean): SoundChange[] {
  if (node >= result.tree.names.length) return [];
  const changes = node === 0 ? soundChanges(result) : changesOn(result, node);
  return changes.filter(({ regularity }) => sporadic || regularity >= REGULAR);
}

function lawOf(change: SoundChange): Law {
  const { examples, exceptions, regularity } = change;
  return {
    rule: ruleOf(change),
    examples: examples.length,
    exceptions: exceptions.length,
    regularity,
  };
}
