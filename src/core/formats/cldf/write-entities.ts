import { groupCells } from '../../wordlist/grouping.ts';
import { cellsOf, findColumn, type Cells, type Column, type Table } from '../../wordlist/table.ts';
import { FACTS, type Term } from './terms.ts';
import { ownColumn, standingFor, validIds, type NewColumn, type NewTable } from './write-table.ts';

/** A table of languages or concepts, with the ID of each name. */
export interface NewEntities extends NewTable {
  readonly idOf: (name: string) => string;
}

interface Fact extends Pick<NewColumn, 'datatype' | 'name' | 'term'> {
  /** The cell as the standard wants it, or '' if it cannot be. */
  readonly valid: (cell: string) => string;
}

const matching = (format: string): Fact => {
  const pattern = new RegExp(`^${format}$`);
  return {
    datatype: { base: 'string', format },
    valid: (cell) => pattern.exec(cell.trim().toLowerCase())?.[0] ?? '',
  };
};

const degrees = (most: number): Fact => ({
  datatype: { base: 'decimal', minimum: -most, maximum: most },
  valid(cell) {
    const text = cell.trim().replace(',', '.');
    return /^[-+]?\d+(\.\d+)?$/.test(text) && Math.abs(Number(text)) <= most ? text : '';
  },
});

const STANDARD: Record<'LanguageTable' | 'ParameterTable', readonly Fact[]> = {
  LanguageTable: [
    { term: 'glottocode', ...matching('[a-z0-9]{4}[1-9][0-9]{3}') },
    { term: 'iso639P3code', ...matching('[a-z]{3}') },
    { term: 'macroarea', valid: String },
    { term: 'latitude', ...degrees(90) },
    { term: 'longitude', ...degrees(180) },
    { name: 'Family', valid: String },
  ],
  ParameterTable: [
    { term: 'concepticonReference', ...matching('[1-9][0-9]*') },
    { name: 'Concepticon_Gloss', valid: String },
  ],
};

/**
 * Has a row for each name in `facts`, `inForms` and `others`. A fact that the table lacks is looked
 * for in a column of the forms, where LingPy's files have it.
 */
export function entityTable(
  component: keyof typeof STANDARD,
  facts: Table,
  { forms, inForms, others = [] }: { forms: Table; inForms: Cells; others?: Cells },
): NewEntities {
  const [listed, used] = [groupCells(cellsOf(facts, 'NAME')), groupCells(inForms)];
  const names = groupCells([...listed.labels, ...used.labels, ...others]);
  const byName = ({ name, cells }: Column, { rowsOf, codeOf } = listed): Column => ({
    name,
    cells: names.labels.map((each) => cells[rowsOf(codeOf(each))[0]] ?? ''),
  });
  const remaining = new Set(facts.columns);
  const take = (name: string): Column | undefined => {
    const column = findColumn(facts, name);
    return column && remaining.delete(column) ? byName(column) : undefined;
  };
  take('NAME');
  const given = take('ID');
  const ids = validIds(
    names.labels.map((name, row) => given?.cells[row] || name),
    component === 'LanguageTable' ? 'language' : 'concept',
  );
  const standard = STANDARD[component].flatMap(({ valid, ...column }) => {
    const key = FACTS[column.term as Term] ?? (column.name as string);
    const original = take(key);
    const inRows = findColumn(forms, key);
    const fallback = inRows && byName(inRows, used).cells;
    if (!original && !fallback) return [];
    const cells = names.labels.map((_, row) =>
      valid(original?.cells[row] || fallback?.[row] || ''),
    );
    return standingFor({ ...column, cells }, original, { fills: true });
  });
  return {
    component,
    idOf: (name) => ids[names.codeOf(name)],
    columns: [
      ...standingFor({ term: 'id', cells: ids }, given, { fills: true }),
      { term: 'name', cells: names.labels, alias: 'NAME' },
      ...standard,
      ...Array.from(remaining, (column) => ownColumn(byName(column))),
    ],
  };
}
