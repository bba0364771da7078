import { cellsOf, type Cells, type Table } from '../wordlist/table.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';

/** The state of something before a change, and after it. */
type Sides<Value> = readonly [before: Value, after: Value];

/** An index into `Sides`: the side that a patch is to lead to. */
export type Side = typeof BEFORE | typeof AFTER;
export const BEFORE = 0;
export const AFTER = 1;

const TABLES = ['forms', 'languages', 'concepts', 'cognateSets'] as const;
const FIELDS = ['name', 'kind', 'roles', 'highestSet', 'bibliography', 'trees'] as const;

/** The difference between two wordlists. It is as small as the change, and applies both ways. */
export interface Patch {
  readonly tables: { readonly [Name in (typeof TABLES)[number]]?: TablePatch };
  readonly fields: Sides<Partial<Wordlist>>;
}

interface TablePatch {
  readonly sizes: Sides<number>;
  readonly headers: Sides<readonly string[]>;
  readonly columns: readonly { readonly name: string; readonly own: Sides<OwnCells> }[];
}

/** The cells that only one side has, with their rows on that side. */
interface OwnCells {
  readonly rows: number[];
  readonly texts: string[];
}

/** Undefined if the two are the same. */
export function diff(before: Wordlist, after: Wordlist): Patch | undefined {
  const tables = TABLES.flatMap((name) => {
    const patch = diffTables(before[name], after[name]);
    return patch ? [[name, patch] as const] : [];
  });
  const changed = FIELDS.filter((name) => differ(before[name], after[name]));
  if (tables.length === 0 && changed.length === 0) return undefined;
  const fieldsOf = (wordlist: Wordlist): Partial<Wordlist> =>
    Object.fromEntries(changed.map((name) => [name, wordlist[name]]));
  return { tables: Object.fromEntries(tables), fields: [fieldsOf(before), fieldsOf(after)] };
}

export function applyPatch(wordlist: Wordlist, patch: Patch, to: Side): Wordlist {
  const tables = TABLES.map((name) => {
    const change = patch.tables[name];
    return [name, change ? patchTable(wordlist[name], change, to) : wordlist[name]] as const;
  });
  return { ...wordlist, ...patch.fields[to], ...Object.fromEntries(tables) };
}

function differ(one: unknown, other: unknown): boolean {
  return one !== other && JSON.stringify(one) !== JSON.stringify(other);
}

function diffTables(before: Table, after: Table): TablePatch | undefined {
  if (before === after) return undefined;
  const headerOf = (table: Table): string[] => table.columns.map(({ name }) => name);
  const headers = [headerOf(before), headerOf(after)] as const;
  // A column that one side lacks counts as blank there, so adding a nearly empty one costs little.
  const columns = [...new Set(headers.flat())]
    .map((name) => ({ name, own: diffCells(cellsOf(before, name), cellsOf(after, name)) }))
    .filter(({ own }) => own[BEFORE].rows.length + own[AFTER].rows.length > 0);
  if (columns.length === 0 && before.size === after.size && !differ(...headers)) return undefined;
  return { sizes: [before.size, after.size], headers, columns };
}

/** One pass. It is the least difference for edits in place, pure insertions and pure deletions. */
function diffCells(before: Cells, after: Cells): Sides<OwnCells> {
  const removed: OwnCells = { rows: [], texts: [] };
  const added: OwnCells = { rows: [], texts: [] };
  if (before === after) return [removed, added];
  for (let old = 0, now = 0; old < before.length || now < after.length;) {
    if (before[old] === after[now]) {
      old++;
      now++;
      continue;
    }
    const surplus = before.length - old - (after.length - now);
    if (surplus >= 0) {
      removed.rows.push(old);
      removed.texts.push(before[old++]);
    }
    if (surplus <= 0) {
      added.rows.push(now);
      added.texts.push(after[now++]);
    }
  }
  return [removed, added];
}

function patchTable(table: Table, { sizes, headers, columns }: TablePatch, to: Side): Table {
  const patchColumn = (name: string): Cells => {
    const cells = cellsOf(table, name);
    const own = columns.find((column) => column.name === name)?.own;
    return own ? patchCells(cells, own[1 - to], own[to], sizes[to]) : cells;
  };
  return {
    size: sizes[to],
    columns: headers[to].map((name) => ({ name, cells: patchColumn(name) })),
  };
}

function patchCells(cells: Cells, leaving: OwnCells, coming: OwnCells, size: number): Cells {
  const patched: string[] = [];
  for (let from = 0, left = 0, come = 0; patched.length < size;) {
    if (come < coming.rows.length && coming.rows[come] === patched.length) {
      patched.push(coming.texts[come++]);
    } else if (left < leaving.rows.length && leaving.rows[left] === from) {
      left++;
      from++;
    } else {
      patched.push(cells[from++]);
    }
  }
  return patched;
}
