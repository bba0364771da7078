// What was logged at the nodes, such as states, places and rates, carried over to a summary tree.
import { memoize } from '../../memoize.ts';
import type { FlatTree } from '../../trees/flat.ts';
import { ancestorsIn } from './ancestors.ts';
import { fieldStart, type Note } from './logs.ts';
import type { TreeSample } from './sample.ts';
import { estimateNotes, estimateOf } from './summary-tree.ts';
import { rounded } from './walker.ts';

/** The likeliest first. */
export type StateShares = readonly (readonly [state: string, share: number])[];

export interface Location {
  readonly latitude: number;
  readonly longitude: number;
}

const RADIAN = Math.PI / 180;

/** The notes that every run has. */
export function notesOf({ runs }: TreeSample): Note[] {
  return runs[0].notes.filter(({ key, kind }) =>
    runs.every(({ notes }) => notes.some((note) => note.key === key && note.kind === kind)),
  );
}

export function isLocation({ key, kind }: Pick<Note, 'key' | 'kind'>): boolean {
  return kind === 'pair' && /location|geo|coord/i.test(key);
}

const nodesIn = memoize((sample: TreeSample) =>
  memoize((tree: FlatTree) => ancestorsIn(sample, tree).nodes),
);

/** For each node, a note's values in those trees that have the node's clade. */
export function valuesAt(
  sample: TreeSample,
  tree: FlatTree,
  key: string,
  part = 0,
): Float32Array[] {
  const nodes = nodesIn(sample)(tree);
  const values = nodes.map(() => new Float32Array(sample.count));
  const counts = new Int32Array(nodes.length);
  const states = statesOf(sample, key);
  for (const [run, log] of sample.runs.entries()) {
    const note = log.notes.find((each) => each.key === key) as Note;
    const start = fieldStart(log, note.field + part) - 1;
    const numbers = note.states.map((state) => states.get(state) as number);
    for (let index = sample.starts[run]; index < sample.starts[run + 1]; index++) {
      const row = sample.row(index);
      for (let node = 0; node < nodes.length; node++) {
        const value = nodes[node][index] > 0 ? row[start + nodes[node][index]] : NaN;
        if (Number.isNaN(value)) continue;
        values[node][counts[node]++] = note.kind === 'state' ? numbers[value] : value;
      }
    }
  }
  return values.map((each, node) => each.subarray(0, counts[node]));
}

export function statesAt(sample: TreeSample, tree: FlatTree, key: string): StateShares[] {
  const states = [...statesOf(sample, key).keys()];
  return valuesAt(sample, tree, key).map((values) => sharesOf(values, (state) => states[state]));
}

export function sharesOf(values: Iterable<number>, name: (state: number) => string): StateShares {
  const counts = new Map<number, number>();
  let total = 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    total++;
  }
  return [...counts]
    .sort((one, other) => other[1] - one[1] || one[0] - other[0])
    .map(([state, count]) => [name(state), count / total]);
}

/** The mean on the globe, which is right on both sides of the date line. */
export function meanLocation(latitudes: Float32Array, longitudes: Float32Array): Location {
  let [x, y, z] = [0, 0, 0];
  for (let at = 0; at < latitudes.length; at++) {
    const [north, east] = [latitudes[at] * RADIAN, longitudes[at] * RADIAN];
    x += Math.cos(north) * Math.cos(east);
    y += Math.cos(north) * Math.sin(east);
    z += Math.sin(north);
  }
  return {
    latitude: rounded(Math.atan2(z, Math.hypot(x, y)) / RADIAN),
    longitude: rounded(Math.atan2(y, x) / RADIAN),
  };
}

/** The tree with every note of the samples, under the names that TreeAnnotator gives them. */
export function withNotes(tree: FlatTree, samples: readonly TreeSample[]): FlatTree {
  const annotations = tree.names.map((_, node) => ({ ...tree.annotations?.[node] }));
  const done = new Set<string>();
  for (const sample of samples) {
    for (const note of notesOf(sample)) {
      if (done.has(note.key)) continue;
      done.add(note.key);
      for (const [node, notes] of notesFor(sample, tree, note).entries())
        Object.assign(annotations[node], notes);
    }
  }
  return { ...tree, annotations };
}

function notesFor(sample: TreeSample, tree: FlatTree, note: Note): Record<string, string>[] {
  const { key, kind } = note;
  if (kind === 'state') {
    return statesAt(sample, tree, key).map((shares) =>
      shares.length === 0
        ? {}
        : {
            [key]: shares[0][0],
            [`${key}.prob`]: String(shares[0][1]),
            [`${key}.set`]: `{${shares.map(([state]) => `"${state}"`).join()}}`,
            [`${key}.set.prob`]: `{${shares.map(([, share]) => share).join()}}`,
          },
    );
  }
  const seconds = kind === 'pair' ? valuesAt(sample, tree, key, 1) : undefined;
  return valuesAt(sample, tree, key).map((values, node) => {
    if (values.length === 0) return {};
    if (!seconds) return estimateNotes(key, estimateOf(values));
    if (isLocation(note)) {
      const { latitude, longitude } = meanLocation(values, seconds[node]);
      return { [`${key}1`]: String(latitude), [`${key}2`]: String(longitude) };
    }
    return {
      ...estimateNotes(`${key}1`, estimateOf(values)),
      ...estimateNotes(`${key}2`, estimateOf(seconds[node])),
    };
  });
}

/** One numbering for the states of all runs. */
function statesOf({ runs }: TreeSample, key: string): Map<string, number> {
  const all = runs.flatMap(({ notes }) => notes.find((note) => note.key === key)?.states ?? []);
  return new Map([...new Set(all)].sort().map((state, at) => [state, at]));
}
