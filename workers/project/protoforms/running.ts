import type * as z from 'zod';
import { DataError } from '../../../src/core/errors.ts';
import { writeNewick } from '../../../src/core/formats/newick.ts';
import { readInput } from '../../../src/core/formats/read.ts';
import { fingerprint, type Provenance } from '../../../src/core/project/result.ts';
import { reconstructOptions } from '../../../src/core/reconstruction/options.ts';
import reconstructTask from '../../../src/core/reconstruction/reconstruct.task.ts';
import { TABLES } from '../../../src/core/reconstruction/tables.ts';
import { parseOptions } from '../../../src/core/run/options.ts';
import { unflatten, type FlatTree } from '../../../src/core/trees/flat.ts';
import { judgementsOf } from '../../../src/core/wordlist/judgements.ts';
import { languagesOf } from '../../../src/core/wordlist/wordlist.ts';
import { commandFor } from '../command.ts';
import type { DroppedFile } from '../importing.ts';
import { provenanceOf, type Session } from '../session.ts';
import { list, shown, type TreeId } from '../trees.ts';
import { fixedIn, RECONSTRUCTION, requireResult } from './kept.ts';

export type Settings = z.input<typeof reconstructOptions>;

export interface Scope {
  readonly languages: number;
  /** The cognate columns that have sets. */
  readonly columns: readonly string[];
  /** The best first: the user's own, then classifications with subgroups, then the one built here. */
  readonly trees: readonly { id: TreeId; title: string }[];
  readonly provenance?: Provenance & { readonly stale: boolean };
}

export function scope(session: Session): Scope {
  const { wordlist } = session;
  const { roles, kind } = wordlist;
  const rank = ({ id }: Scope['trees'][number]): number => {
    if (id === 'built') return 2;
    if (id.startsWith('given')) return 0;
    return shown(session, id)?.tree.parents.some((parent) => parent > 0) ? 1 : 3;
  };
  const result = session.result(RECONSTRUCTION);
  return {
    languages: kind === 'words' ? languagesOf(wordlist).labels.length : 0,
    columns: [roles.cognates, roles.partial].filter(
      (column): column is string =>
        Boolean(column) && judgementsOf(wordlist, column).labels.length > 0,
    ),
    trees: list(session).toSorted((one, other) => rank(one) - rank(other)),
    provenance: result && withTreeChecked(session, provenanceOf(result)),
  };
}

export async function run(
  session: Session,
  label: string,
  asked: Settings,
  treeId?: TreeId,
): Promise<void> {
  const settings = parseOptions(reconstructOptions, asked);
  const tree = treeId && shown(session, treeId)?.tree;
  const title = list(session).find(({ id }) => id === treeId)?.title;
  const input = { wordlist: session.wordlist, options: { ...settings, tree } };
  const command = `${commandFor(session, 'reconstruct', reconstructOptions, settings)} --tree=tree.nwk`;
  const hasFixed = fixedIn(session.wordlist, settings.cognates ?? '').forms.size > 0;
  await session.analyse(
    RECONSTRUCTION,
    { label, task: reconstructTask, input },
    {
      options: { ...settings, tree: title, treeUsed: { id: treeId, print: printOf(tree) } },
      command: hasFixed ? `${command} --known=fixed-protoforms.tsv` : command,
    },
  );
}

/** Adds the first tree of a file to the project. */
export async function addTree(session: Session, [{ name, file }]: DroppedFile[]): Promise<TreeId> {
  const reading = await readInput([{ name, bytes: await file.bytes() }]);
  if (reading.kind !== 'trees')
    throw new DataError('There is no tree in this file.', { file: name });
  const trees = [...session.wordlist.trees, { name, newick: writeNewick(reading.trees[0]) }];
  session.edit(`Added the tree of ${name}`, { ...session.wordlist, trees });
  return `given/${trees.length - 1}`;
}

export function table(session: Session, name: keyof typeof TABLES): (string | number)[][] {
  return TABLES[name](requireResult(session));
}

/** The tree as it was used, with the names of its ancestors. */
export function newick(session: Session): string {
  return `${writeNewick(unflatten(requireResult(session).tree))}\n`;
}

/** A built tree or a classification can change without any change to the words. */
function withTreeChecked(
  session: Session,
  made: NonNullable<Scope['provenance']>,
): Scope['provenance'] {
  const { treeUsed, ...options } = made.options;
  const { id, print } = treeUsed as { id?: TreeId; print: string };
  const hasNewTree = id !== undefined && printOf(shown(session, id)?.tree) !== print;
  return { ...made, options, stale: made.stale || hasNewTree };
}

function printOf(tree: FlatTree | undefined): string {
  return tree ? fingerprint([writeNewick(unflatten(tree))]) : '';
}
