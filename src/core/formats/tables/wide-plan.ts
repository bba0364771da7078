// To which heading each column of a wide table belongs.
import { columnsHeaded, HEADINGS } from './headings.ts';
import { columnLetter } from './sheet.ts';
import { namesCodes, type WideColumn } from './wide-columns.ts';

/** A column that is kept under a name. */
export type Kept = readonly [name: string, column: number];

/** The columns under one heading. */
export interface Group {
  readonly name: string;
  readonly words: number;
  /** What the table calls the column of words, such as IPA. */
  readonly part: string;
  codes?: number;
  /** Where the word is taken from if its own cell is empty. */
  readonly spellings: number[];
  readonly kept: Kept[];
}

export interface Plan {
  readonly groups: Group[];
  /** The column whose code holds for all the words of a row. */
  set?: number;
  /** Columns that tell of a whole row. */
  readonly kept: Kept[];
  /** Those of them that could also be read as words. */
  readonly unsure: string[];
  /** Columns of text that have no heading. */
  readonly unheaded: number[];
}

const SPELLING = /orthogr|romani[sz]|translit|transcri|phone[mt]ic|^(?:form|word|value|spelling)$/i;

/** One header row: a column belongs to the heading that it names, or else to its neighbour. */
export function planOf(all: readonly WideColumn[]): Plan {
  const columns = withOneSpelling(all);
  const words = columns.filter(({ use }) => use === 'words');
  const groups = new Map(words.map((column) => [column, groupOf(nameOf(column), column, '')]));
  const byName = new Map(groups.values().map((group) => [group.name, group]));
  const plan: Plan = {
    groups: [...groups.values()],
    kept: [],
    unsure: columns.filter(({ use }) => use === 'unsure').map(({ heading }) => heading),
    unheaded: columns
      .filter(({ use, heading }) => heading === '' && (use === 'words' || use === 'part'))
      .map(({ at }) => at),
  };
  const { codes = [], part: parts = [] } = Object.groupBy(columns, ({ use }) => use);
  const [first, last] = [columns.indexOf(words[0]), columns.indexOf(words[words.length - 1])];
  const arePaired = codes.length * 2 >= words.length && codes.length > 1;
  const codesLead =
    arePaired && columns[last + 1]?.use !== 'codes' && namesCodes(columns[first - 1]);
  let before: Group | undefined;
  for (const [index, column] of columns.entries()) {
    const { at, heading, owner, use } = column;
    before = groups.get(column) ?? before;
    if (use === 'words') continue;
    const named = before?.name === owner ? before : byName.get(owner);
    const group = named ?? (use === 'codes' && codesLead ? groups.get(columns[index + 1]) : before);
    const isOwn = named !== undefined || heading === '' || heading.startsWith(group?.name ?? '\0');
    const takesCodes = isOwn || arePaired || (index < last && namesCodes(column));
    if (use === 'codes' && group && group.codes === undefined && takesCodes) group.codes = at;
    else if (use === 'codes' && plan.set === undefined && namesCodes(column)) plan.set = at;
    else if (use === 'part' && group && (isOwn || index < last || parts.length > 2)) {
      keep(group, column);
    } else plan.kept.push([heading || `Column ${columnLetter(at)}`, at]);
  }
  return plan;
}

/** Two header rows: each heading spans the parts that the second row names. */
export function planOfParts(columns: readonly WideColumn[]): Plan {
  let owner = '';
  const spans = Map.groupBy(columns, ({ heading }) => (owner = heading || owner));
  const plan: Plan = { groups: [], kept: [], unsure: [], unheaded: [] };
  for (const [name, span] of spans) {
    const words = name === '' ? undefined : preferred(span);
    const codes = span.find(
      (column) => column.use === 'codes' && ((words && column.part === '') || namesCodes(column)),
    );
    const others = span.filter((column) => column !== words && column !== codes);
    if (words) {
      const group = { ...groupOf(name, words, words.part), codes: codes?.at };
      for (const column of others) keep(group, column);
      plan.groups.push(group);
    } else {
      plan.set ??= codes?.at;
      for (const { at, part } of codes?.at === plan.set ? others : span) {
        plan.kept.push([part || name || `Column ${columnLetter(at)}`, at]);
      }
    }
  }
  return plan;
}

/** Of `German` and `German IPA`, one holds the words and the other is their spelling. */
function withOneSpelling(columns: readonly WideColumn[]): WideColumn[] {
  const spans = Map.groupBy(columns, nameOf);
  const parts = new Map(spans.entries().map(([name, span]) => [name, preferred(span)?.part]));
  return columns.map((column) => {
    if (column.use !== 'words' || column.part === parts.get(nameOf(column))) return column;
    return { ...column, use: 'part', owner: nameOf(column), part: column.part || 'SPELLING' };
  });
}

function preferred(span: readonly WideColumn[]): WideColumn | undefined {
  const texts = span.filter(({ use }) => use === 'words');
  const parts = texts.map(({ part }) => part || 'WORD');
  return texts[columnsHeaded(parts, HEADINGS.form)[0] ?? 0];
}

function nameOf({ at, heading, owner }: WideColumn): string {
  return owner || heading || `Column ${columnLetter(at)}`;
}

function groupOf(name: string, { at }: WideColumn, part: string): Group {
  return { name, words: at, part, spellings: [], kept: [] };
}

function keep(group: Group, { at, part }: WideColumn): void {
  group.kept.push([part || 'NOTE', at]);
  if (SPELLING.test(part)) group.spellings.push(at);
}
