import { groupCells } from '../../wordlist/grouping.ts';
import { withoutLoanSign } from '../../wordlist/judgements.ts';
import { EMPTY_TABLE, selectRows, type Cells, type Table } from '../../wordlist/table.ts';
import { namedColumn, requiredCells, termColumn, type CsvTable } from './csvw.ts';
import { factColumns } from './read-entities.ts';

/** What a dataset says of its cognate sets, by their IDs there. */
export interface Sets {
  /** Whether Etymon wrote them, in which case each has its column and its signed label. */
  readonly areOwn: boolean;
  readonly labelOf: (id: string) => string;
  readonly columnOf: (id: string) => string | undefined;
  /** Whether a table of loans lists the set as a whole. */
  readonly isBorrowed: (id: string) => boolean;
  /** The wordlist's `cognateSets`, given the column that each set went to. */
  readonly table: (columnOf: (id: string) => string) => Table;
}

/** Sets keep their IDs as labels if all are integers, and are numbered otherwise. */
export function readSets(used: Cells, source?: CsvTable, loans?: CsvTable): Sets {
  const listed = source ? requiredCells(source, 'id') : [];
  const all = groupCells([...listed, ...used.filter(Boolean)]);
  const lookUp = (ids: Cells, cells: Cells): Cells => {
    const known = new Map(ids.map((id, row) => [id, cells[row]]));
    return all.labels.map((id) => known.get(id) ?? '');
  };
  const own = (alias: string): Cells | undefined => {
    const column = source?.columns.find((each) => each.alias === alias);
    return column && lookUp(listed, column.cells);
  };
  const [ownLabels, ownColumns] = [own('SET'), own('COLUMN')];
  const areOwn = Boolean(ownLabels?.every(Boolean) && ownColumns?.every(Boolean));
  const areIntegers = all.labels.every((id) => /^[1-9]\d{0,8}$/.test(id));
  const numbers = all.labels.map((id, code) => (areIntegers ? id : String(code + 1)));
  const labels = (areOwn && ownLabels) || numbers;
  const reference =
    termColumn(loans, 'cognatesetReference') ?? namedColumn(loans, /^cognateset_id$/i);
  const borrowed = new Set(reference?.cells);
  const facts = [
    ...(source?.columns ?? [])
      .filter(({ term, alias }) => term !== 'id' && alias !== 'SET' && alias !== 'COLUMN')
      .map((column) => ({ ...column, cells: lookUp(listed, column.cells) })),
    ...(reference && loans ? loans.columns : [])
      .filter((column) => column !== reference)
      .map(({ name, cells }) => ({
        name: `LOAN_${name}`,
        cells: lookUp(reference?.cells ?? [], cells),
      })),
  ];
  const comment = facts.find(({ name }) => /^comment$/i.test(name));
  const isDescribed = termColumn(source, 'description')?.cells.some(Boolean);
  const notes = facts
    .filter(
      (column) => areOwn || isDescribed || !('term' in column && column.term === 'description'),
    )
    .map((column) =>
      column === comment && !areOwn && !isDescribed ? { ...column, term: 'description' } : column,
    );
  const columns = factColumns(notes, ['COLUMN', 'SET', 'NAME']);
  if (!columns.some(({ name }) => name === 'NAME') && !areOwn) {
    columns.unshift({ name: 'NAME', cells: all.labels });
  }
  return {
    areOwn,
    labelOf: (id) => labels[all.codeOf(id)],
    columnOf: (id) => (areOwn ? ownColumns?.[all.codeOf(id)] : undefined),
    isBorrowed: (id) => borrowed.has(id),
    table(columnOf) {
      const keys = [
        { name: 'COLUMN', cells: all.labels.map(columnOf) },
        { name: 'SET', cells: labels.map(withoutLoanSign) },
      ];
      const seen = new Set<string>();
      const rows = [...labels.keys()].filter((row) => {
        const key = `${keys[0].cells[row]}\t${keys[1].cells[row]}`;
        return columns.some(({ cells }) => cells[row]) && !seen.has(key) && seen.add(key);
      });
      if (rows.length === 0) return EMPTY_TABLE;
      return selectRows({ size: labels.length, columns: [...keys, ...columns] }, rows);
    },
  };
}
