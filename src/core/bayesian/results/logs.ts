// What a sampler leaves behind. A log may grow at any time, and is summarised as it then stands.
import { DataError } from '../../errors.ts';
import { checkLimit } from '../../formats/limits.ts';
import { isLeaf, type FlatTree } from '../../trees/flat.ts';
import { addRow, emptyRows, type Keeping, type Rows } from './rows.ts';

export type Log = TraceLog | TreeLog;

/** Each row is the state's number, and then a value for each column. */
export interface TraceLog {
  readonly kind: 'trace';
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: Rows;
}

/**
 * Each row is a tree: how many nodes it has, and then a run of 2n − 1 numbers for each field.
 * Nodes come after their descendants. The first field is a tip's number, or minus the number of
 * children; the second is the length of the branch; the others are the notes.
 */
export interface TreeLog {
  readonly kind: 'trees';
  readonly name: string;
  /** Sorted, so that all runs number them alike. */
  readonly tips: readonly string[];
  /** Only of unrooted trees, which are all hung so that this tip is a child of the root. */
  readonly outgroup?: number;
  readonly hasLengths: boolean;
  readonly notes: readonly Note[];
  readonly rows: Rows;
}

/** Something logged at each node, such as `rate`. NaN in its field where a node lacks it. */
export interface Note {
  readonly key: string;
  /** A pair takes two fields. A state is a number into `states`. */
  readonly kind: 'number' | 'pair' | 'state';
  readonly field: number;
  readonly states: string[];
}

/** Takes the text of a log in pieces of any size. */
export interface LogReader {
  /** Undefined until the first whole sample. */
  readonly log?: Log;
  push(text: string): void;
  /** Gives what the user should know of the file. */
  end(): string[];
}

export const CODES = 0;
export const LENGTHS = 1;

export function emptyTraceLog(name: string, columns: readonly string[]): TraceLog {
  checkLimit('columns', columns.length, { file: name });
  return { kind: 'trace', name, columns, rows: emptyRows(columns.length + 1, 8) };
}

export function addSample({ rows }: TraceLog, state: number, values: Iterable<number>): void {
  addRow(rows, [state, ...values]);
}

interface TreeTraits {
  readonly outgroup?: string;
  readonly hasLengths?: boolean;
  readonly notes?: readonly Pick<Note, 'key' | 'kind'>[];
}

export function emptyTreeLog(
  name: string,
  languages: readonly string[],
  { outgroup, hasLengths = true, notes = [] }: TreeTraits = {},
  keep?: Keeping,
): TreeLog {
  checkLimit('sampledTips', languages.length, { file: name });
  const tips = languages.toSorted();
  const twice = tips.find((tip, at) => tip === tips[at + 1]);
  if (tips[0] === '') throw new DataError('A tip has no name.', { file: name });
  if (twice) throw new DataError(`A tree has ${twice} twice.`, { file: name });
  if (tips.length < 2) throw new DataError('A tree needs two languages.', { file: name });
  let fields = LENGTHS + 1;
  const placed = notes.map(({ key, kind }) => {
    const field = fields;
    fields += kind === 'pair' ? 2 : 1;
    return { key, kind, field, states: [] };
  });
  return {
    kind: 'trees',
    name,
    tips,
    outgroup: outgroup === undefined ? undefined : tips.indexOf(outgroup),
    hasLengths,
    notes: placed,
    rows: emptyRows(fieldStart({ tips }, fields), 4, keep),
  };
}

/** Where a field begins in a row. */
export function fieldStart({ tips }: Pick<TreeLog, 'tips'>, field: number): number {
  return 1 + field * (2 * tips.length - 1);
}

/** Adds a tree over the log's languages, in which every inner node forks. */
export function addTree(log: TreeLog, tree: FlatTree): void {
  const numbers = new Map(log.tips.map((name, tip) => [name, tip]));
  const size = tree.parents.length;
  const [codes, lengths] = [fieldStart(log, CODES), fieldStart(log, LENGTHS)];
  const row = new Float32Array(log.rows.width).fill(NaN, fieldStart(log, LENGTHS + 1));
  row[0] = size;
  // Read backwards, a preorder has each node after its descendants.
  for (let node = 0, at = size - 1; node < size; node++, at--) {
    if (isLeaf(tree, node)) {
      const tip = numbers.get(tree.names[node]);
      if (tip === undefined) throw new DataError(`${tree.names[node]} is not one of the tips.`);
      numbers.delete(tree.names[node]);
      row[codes + at] = tip;
    }
    if (node > 0) row[codes + size - 1 - tree.parents[node]]--;
    row[lengths + at] = tree.lengths[node] || 0;
  }
  if (numbers.size > 0) throw new DataError(`A tree lacks ${[...numbers.keys()][0]}.`);
  addRow(log.rows, row);
}
