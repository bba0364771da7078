// Keeps the form IDs, cognate sets and source keys of an added list apart from those of the first.
import { counted, listed } from '../wording.ts';
import { withReplaced } from './facts.ts';
import { groupCells } from './grouping.ts';
import { companionColumn, labelsIn, readJudgements, withoutLoanSign } from './judgements.ts';
import {
  appendRows,
  cellsOf,
  findColumn,
  freeColumnName,
  tableFromRows,
  withCells,
  withColumn,
  type Table,
} from './table.ts';
import { cellsIn, type Wordlist } from './wordlist.ts';

/** Columns whose numbers join forms, beside those with a role. */
const SET_COLUMN = /(?:(?:COG|CROSS|PARTIAL_?|LEXSTAT|SCA|EDIT|TURCHIN)IDS?|^PATTERNS)(?:_\d+)?$/i;

/** The least whole number above all that the texts spell. */
export function nextNumber(texts: readonly string[]): number {
  const highest = (most: number, text: string): number =>
    /^\d{1,15}$/.test(text) ? Math.max(most, Number(text)) : most;
  return texts.reduce(highest, 0) + 1;
}

export function withSeparateIds(base: Wordlist, added: Wordlist, notes: string[]): Wordlist {
  const [ours, theirs] = [cellsIn(base, 'id'), cellsIn(added, 'id')];
  const used = new Set(ours);
  if (!theirs.some((id) => used.has(id))) return added;
  const first = nextNumber(ours);
  const original = freeColumnName(added.forms, 'ORIGINAL_ID');
  const ids = theirs.map((_, row) => String(first + row));
  notes.push(`The added forms are numbered from ${first}. Their old IDs are in ${original}.`);
  const forms = withColumn(withColumn(added.forms, added.roles.id, ids), original, theirs);
  return { ...added, forms };
}

export function withSeparateSets(base: Wordlist, added: Wordlist, notes: string[]): Wordlist {
  const { cognates, partial } = added.roles;
  const withRole = [cognates, partial];
  let apart = added;
  for (const { name, cells } of added.forms.columns) {
    if (!withRole.includes(name) && !SET_COLUMN.test(name)) continue;
    const [ours, theirs] = [cellsOf(base.forms, name), cells].map((column) => [
      ...new Set(readJudgements(column).labels.map(withoutLoanSign)),
    ]);
    const used = new Set([...ours, ...cellsOf(base.cognateSets, 'SET')]);
    if (!theirs.some((label) => used.has(label))) continue;
    const first = Math.max(nextNumber([...used]), base.highestSet + 1);
    // Adding a constant keeps the old numbers readable. Named sets are numbered after them.
    let spare = first + nextNumber(theirs) - 1;
    const shifted = (label: string): number =>
      /^\d{1,15}$/.test(label) ? first - 1 + Number(label) : spare++;
    apart = withSetLabels(apart, name, new Map(theirs.map((old) => [old, String(shifted(old))])));
    notes.push(`The added sets of ${name} are numbered from ${first}, apart from the others.`);
  }
  return apart;
}

function withSetLabels(list: Wordlist, column: string, labels: Map<string, string>): Wordlist {
  const relabel = (cell: string): string => {
    if (labelsIn(cell).length === 0) return cell;
    const ofNumber = (text: string): string => labels.get(String(Number(text))) ?? text;
    return labels.get(cell.trim()) ?? cell.replace(/\d+(?:\.0+)?/g, ofNumber);
  };
  let { forms, cognateSets } = list;
  for (const name of [column, companionColumn(column, 'RUNNER_UP')]) {
    const cells = findColumn(forms, name)?.cells ?? [];
    const texts = groupCells(cells).labels;
    forms = withReplaced(forms, name, new Map(texts.map((text) => [text, relabel(text)])));
  }
  const [columns, sets] = [cellsOf(cognateSets, 'COLUMN'), cellsOf(cognateSets, 'SET')];
  const inColumn = (row: number): boolean => columns[row].toUpperCase() === column.toUpperCase();
  const renumbered = sets.map((set, row) => (inColumn(row) && labels.get(set)) || set);
  cognateSets = withCells(cognateSets, 'SET', renumbered.entries());
  const described = new Set(sets.filter((_, row) => inColumn(row)));
  const oldNames = [...labels]
    .filter(([old]) => !/^\d+$/.test(old) && !described.has(old))
    .map(([old, label]) => [column, label, old]);
  if (oldNames.length > 0) {
    cognateSets = appendRows(cognateSets, tableFromRows(['COLUMN', 'SET', 'NAME'], oldNames));
  }
  return { ...list, forms, cognateSets };
}

/** An entry that both bibliographies have is kept once. Another under the same key gets a new one. */
export function withSeparateSources(base: Wordlist, added: Wordlist, notes: string[]): Wordlist {
  const ours = new Map(entriesOf(base.bibliography).map(({ key, text }) => [key, text.trim()]));
  const theirs = entriesOf(added.bibliography);
  const used = new Set([...ours.keys(), ...theirs.map(({ key }) => key)]);
  const keys = new Map<string, string>();
  const kept = theirs.map(({ key, text }) => {
    if (key === '' || !ours.has(key)) return text;
    if (ours.get(key) === text.trim()) return '';
    let free = key;
    for (let number = 2; used.has(free); number++) free = `${key}_${number}`;
    keys.set(key, free);
    return text.replace(KEY, (_, opening: string) => opening + free);
  });
  const rekey = (cell: string): string =>
    cell.replace(/(?<=^\s*|;\s*)[^\s;[]+/g, (key) => keys.get(key) ?? key);
  const rekeyed = (table: Table, column: string | undefined): Table =>
    keys.size > 0 && column
      ? withCells(table, column, cellsOf(table, column).map(rekey).entries())
      : table;
  if (keys.size > 0) {
    notes.push(`${counted(keys.size, 'source key')} clashed: ${listed([...keys.values()])} now.`);
  }
  return {
    ...added,
    bibliography: kept.join(''),
    forms: rekeyed(added.forms, added.roles.source),
    cognateSets: rekeyed(added.cognateSets, 'SOURCE'),
  };
}

const KEY = /^(@\w+\s*[{(]\s*)([^\s,]+)(?=\s*,)/;

function entriesOf(bibliography: string): { key: string; text: string }[] {
  return bibliography.split(/^(?=@)/m).map((text) => ({ key: KEY.exec(text)?.[2] ?? '', text }));
}
