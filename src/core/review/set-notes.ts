import { groupCells } from '../wordlist/grouping.ts';
import { readJudgements } from '../wordlist/judgements.ts';
import { withFactsOfSets } from '../wordlist/set-facts.ts';
import { cellsOf } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { Reviewed } from './members.ts';

/** The filled cells of a set's row in `cognateSets`, by column. */
export type SetFacts = Readonly<Record<string, string>>;

const KEYS = ['COLUMN', 'SET'];

export function factsOfSet(wordlist: Wordlist, reviewed: Reviewed, set: string): SetFacts {
  return factsAt(wordlist, rowOfSet(wordlist, reviewed, set));
}

export function withSetFacts(
  wordlist: Wordlist,
  reviewed: Reviewed,
  set: string,
  facts: SetFacts,
): Wordlist {
  return withFactsOfSets(wordlist, reviewed.column, new Map([[set, facts]]));
}

/**
 * The target gains the source's notes and sources, and its fixed protoform if it has none. The
 * source's own row stays, pointing to it.
 */
export function withMergedNotes(
  wordlist: Wordlist,
  reviewed: Reviewed,
  source: string,
  target: string,
): Wordlist {
  const [from, into] = [source, target].map((set) => factsOfSet(wordlist, reviewed, set));
  if (Object.keys(from).length === 0) return wordlist;
  const joined = (name: string, separator: string): string => {
    const items = [into[name], from[name]].flatMap((text) => text?.split(separator) ?? []);
    return [...new Set(items.map((item) => item.trim()))].join(separator);
  };
  const { PROTOFORM = '', PROTOFORM_LEVEL = '' } = into.PROTOFORM ? into : from;
  const gained = {
    NOTE: joined('NOTE', ' | '),
    SOURCE: joined('SOURCE', ';'),
    PROTOFORM,
    PROTOFORM_LEVEL,
  };
  const merged = withSetFacts(wordlist, reviewed, target, gained);
  return withSetFacts(merged, reviewed, source, { MERGED_INTO: target });
}

/** The sets that have no words left, but of which something was recorded. */
export function emptiedSets(
  wordlist: Wordlist,
  { column }: Reviewed,
): { set: string; facts: SetFacts }[] {
  const { setOf } = readJudgements(cellsOf(wordlist.forms, column));
  const columns = cellsOf(wordlist.cognateSets, 'COLUMN');
  return cellsOf(wordlist.cognateSets, 'SET')
    .flatMap((set, row) =>
      columns[row] === column && setOf(set) < 0 && setOf(`-${set}`) < 0
        ? [{ set, facts: factsAt(wordlist, row) }]
        : [],
    )
    .filter(({ facts }) => Object.keys(facts).length > 0);
}

function rowOfSet(
  { cognateSets }: Wordlist,
  { column }: Reviewed,
  set: string,
): number | undefined {
  const sets = groupCells(cellsOf(cognateSets, 'SET'));
  const columns = cellsOf(cognateSets, 'COLUMN');
  return sets.rowsOf(sets.codeOf(set)).find((row) => columns[row] === column);
}

function factsAt({ cognateSets }: Wordlist, row: number | undefined): SetFacts {
  if (row === undefined) return {};
  return Object.fromEntries(
    cognateSets.columns
      .filter(({ name, cells }) => cells[row] && !KEYS.includes(name))
      .map(({ name, cells }) => [name.toUpperCase(), cells[row]]),
  );
}
