// What was logged at the nodes of the trees.
import {
  isLocation,
  meanLocation,
  notesOf,
  statesAt,
  valuesAt,
  type Location,
  type StateShares,
} from '../../../src/core/bayesian/results/notes.ts';
import type { Note } from '../../../src/core/bayesian/results/logs.ts';
import { spaced } from '../../../src/core/bayesian/results/rows.ts';
import type { TreeSample } from '../../../src/core/bayesian/results/sample.ts';
import { estimateOf, type Estimate } from '../../../src/core/bayesian/results/summary-tree.ts';
import type { FlatTree } from '../../../src/core/trees/flat.ts';
import type { Session } from '../session.ts';
import { resultsAt } from './kept.ts';
import { tree, type TreeChoice } from './trees.ts';

/** A value for each node of the summary tree, where it has one. */
export type NoteOnTree = { readonly key: string; readonly tree: FlatTree } & (
  | { readonly kind: 'state'; readonly nodes: readonly StateShares[] }
  | { readonly kind: 'number'; readonly nodes: readonly (Estimate | undefined)[] }
  | {
      readonly kind: 'place';
      readonly nodes: readonly (Location | undefined)[];
      /** Some sampled places of the node that was asked about. */
      readonly draws: readonly Location[];
    }
);

const DRAWS = 300;

/** The keys of the notes on the trees, and how many states were logged at named clades. */
export function logged(session: Session, burnin: number): { keys: string[]; atClades: number } {
  const { study } = resultsAt(session, burnin);
  const atClades = study.posterior.states[0]?.columns.length ?? 0;
  return { keys: [...notesIn(session, burnin).keys()], atClades };
}

export function cladeStates(session: Session, burnin: number): [string, StateShares][] {
  return resultsAt(session, burnin).cladeStates();
}

export function note(
  session: Session,
  choice: TreeChoice,
  key: string,
  node = 0,
): NoteOnTree | undefined {
  const { sample, kind } = notesIn(session, choice.burnin).get(key) ?? {};
  if (!sample) return undefined;
  const summary = tree(session, choice);
  if (kind === 'state') return { key, tree: summary, kind, nodes: statesAt(sample, summary, key) };
  const values = valuesAt(sample, summary, key);
  if (kind === 'number') {
    const nodes = values.map((each) => (each.length > 0 ? estimateOf(each) : undefined));
    return { key, tree: summary, kind, nodes };
  }
  const longitudes = valuesAt(sample, summary, key, 1);
  return {
    key,
    tree: summary,
    kind: 'place',
    nodes: values.map((each, at) =>
      each.length > 0 ? meanLocation(each, longitudes[at]) : undefined,
    ),
    draws: spaced(values[node]?.length ?? 0, DRAWS).map((at) => ({
      latitude: values[node][at],
      longitude: longitudes[node][at],
    })),
  };
}

/** Places first, then states, then numbers. */
function notesIn(
  session: Session,
  burnin: number,
): Map<string, { sample: TreeSample; kind: Note['kind'] }> {
  const all = resultsAt(session, burnin).noted.flatMap((sample) =>
    notesOf(sample).map(({ key, kind }) => ({ key, kind, sample })),
  );
  const shown = [
    ...all.filter(isLocation),
    ...all.filter(({ kind }) => kind === 'state'),
    ...all.filter(({ kind }) => kind === 'number'),
  ];
  return new Map(
    Map.groupBy(shown, ({ key }) => key)
      .entries()
      .map(([key, [first]]) => [key, first]),
  );
}
