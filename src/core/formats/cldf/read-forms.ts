import { counted } from '../../wording.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import type { Problem } from '../../wordlist/problem.ts';
import type { Cells, Column, Table } from '../../wordlist/table.ts';
import type { Role, Roles } from '../../wordlist/wordlist.ts';
import { checkLimit } from '../limits.ts';
import { uniqueNames } from '../names.ts';
import { requiredCells, termColumn, type CsvColumn, type CsvTable } from './csvw.ts';
import { DERIVED, type Term } from './terms.ts';

type Standard = readonly [role: Role, term: Term, name: string];

const FIRST: readonly Standard[] = [
  ['id', 'id', 'ID'],
  ['language', 'languageReference', 'DOCULECT'],
  ['concept', 'parameterReference', 'CONCEPT'],
];
const LAST: readonly Standard[] = [
  ['comment', 'comment', 'NOTE'],
  ['source', 'source', 'SOURCE'],
];
const STANDARD: Record<'words' | 'features', readonly Standard[]> = {
  words: [
    ...FIRST,
    ['value', 'value', 'VALUE'],
    ['form', 'form', 'FORM'],
    ['segments', 'segments', 'TOKENS'],
    ...LAST,
  ],
  features: [...FIRST, ['form', 'value', 'VALUE'], ...LAST],
};

/** Roles that an export may give to a column outside the standard. */
const OWN_ROLES = ['id', 'value', 'form', 'segments', 'asjp', 'alignment', 'comment', 'source'];

/** Names that other programs would take for the judgements or their alignments. */
const RESERVED = ['COGID', 'COGIDS', 'ALIGNMENT'];

/** The forms or values, with `names` in place of the language and concept IDs. */
export function readForms(
  source: CsvTable,
  kind: keyof typeof STANDARD,
  names: { language: Cells; concept: Cells },
  problems: Problem[],
): { forms: Table; roles: Roles } {
  checkLimit('forms', source.size, { file: source.file });
  const standard = STANDARD[kind];
  const others = source.columns.filter(
    ({ term, role }) =>
      role !== DERIVED &&
      term !== 'cognatesetReference' &&
      !standard.some((each) => each[1] === term),
  );
  const roles: Partial<Record<Role, string>> = {};
  const unique = uniqueNames();
  const named = new Map<CsvColumn, string>();
  for (const column of source.columns) {
    if (column.alias === undefined) continue;
    named.set(column, unique(column.alias));
    if (OWN_ROLES.includes(column.role ?? '')) roles[column.role as Role] = named.get(column);
  }
  const columns: Column[] = [];
  for (const [role, term, name] of standard) {
    const column = termColumn(source, term);
    const isNeeded = role === 'form' || FIRST.some((each) => each[0] === role);
    if (isNeeded) requiredCells(source, term);
    if (!column || roles[role] !== undefined || !(isNeeded || isWorthKeeping(column))) continue;
    const cells = role === 'language' || role === 'concept' ? names[role] : tidied(column);
    columns.push({ name: (roles[role] = named.get(column) ?? unique(name)), cells });
  }
  RESERVED.forEach(unique);
  for (const column of others.filter(isWorthKeeping)) {
    const name = named.get(column) ?? unique(column.name.trim().toUpperCase() || 'COLUMN');
    columns.push({ name, cells: column.cells });
  }
  const at = columns.findIndex(({ name }) => name === roles.id);
  const [ids] = columns.splice(at, 1);
  columns.unshift({ name: ids.name, cells: uniqueIds(ids.cells, source.file, problems) });
  return { forms: { size: source.size, columns }, roles: roles as Roles };
}

function isWorthKeeping({ alias, cells }: CsvColumn): boolean {
  return alias !== undefined || cells.some(Boolean);
}

/** Lists with Etymon's separators: spaces between sounds, and semicolons between sources. */
export function tidied({ term, separator, cells }: CsvColumn): Cells {
  if (term === 'source') {
    return separator && separator !== ';'
      ? cells.map((cell) => cell.replaceAll(separator, ';'))
      : cells;
  }
  if (term !== 'segments' && term !== 'alignment') return cells;
  const mark = separator?.trim();
  return cells.map((cell) => {
    const spaced = mark ? cell.replaceAll(mark, mark === '+' ? ' + ' : ' ') : cell;
    return /^\s|\s$|\s\s/.test(spaced) ? spaced.trim().replace(/\s+/g, ' ') : spaced;
  });
}

function uniqueIds(ids: Cells, file: string, problems: Problem[]): Cells {
  const { labels, codes, rowsOf, codeOf } = groupCells(ids);
  if (labels.length === ids.length && codeOf('') < 0) return ids;
  const unique = uniqueNames(labels);
  const fixed = ids.map((id, row) =>
    id && rowsOf(codes[row])[0] === row ? id : unique(id || 'form'),
  );
  const forms = fixed.filter((id, row) => id !== ids[row]);
  const message = `${counted(forms.length, 'form')} with an empty or repeated ID got a new one. Judgements go to the first form of an ID.`;
  problems.push({ kind: 'repeated-id', message, forms, place: { file } });
  return fixed;
}
