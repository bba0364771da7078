import { groupCells } from '../../wordlist/grouping.ts';
import { isLoan, judgementsOf, withoutLoanSign } from '../../wordlist/judgements.ts';
import { cellsOf, type Column } from '../../wordlist/table.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import type { Bibliography } from './sources.ts';
import { ownColumn, standingFor, validIds, type NewColumn, type NewTable } from './write-table.ts';

export interface NewSets extends NewTable {
  readonly idOf: (column: string, label: string) => string;
}

/** The sets of the cognate `columns`, and any other set that has notes. `-5` is a set apart from `5`. */
export function setTable(
  wordlist: Wordlist,
  columns: readonly string[],
  bibliography: Bibliography,
): NewSets {
  const { cognateSets } = wordlist;
  const keyOf = (column: string, label: string): string => `${column.toUpperCase()}\t${label}`;
  const noted = cellsOf(cognateSets, 'SET').map((label, row) => ({
    column: cellsOf(cognateSets, 'COLUMN')[row],
    label,
  }));
  const notes = groupCells(noted.map(({ column, label }) => keyOf(column, label)));
  const judged = columns.flatMap((column) =>
    judgementsOf(wordlist, column).labels.map((label) => ({ column, label })),
  );
  const inUse = new Set(judged.map(({ column, label }) => keyOf(column, withoutLoanSign(label))));
  const sets = [
    ...judged,
    ...noted.filter(({ column, label }) => label !== '' && !inUse.has(keyOf(column, label))),
  ];
  const keys = groupCells(sets.map(({ column, label }) => keyOf(column, label)));
  const rows = sets.map(
    ({ column, label }) => notes.rowsOf(notes.codeOf(keyOf(column, withoutLoanSign(label))))[0],
  );
  const facts = cognateSets.columns
    .filter(({ name }) => !/^(COLUMN|SET)$/i.test(name))
    .map(({ name, cells }): Column => ({ name, cells: rows.map((row) => cells[row] ?? '') }));

  const names = facts.find(({ name }) => name.toUpperCase() === 'NAME')?.cells;
  const wanted = sets.map(({ column, label }, at) => {
    const unsigned = withoutLoanSign(label);
    const name = names?.[at] || (column === columns[0] ? unsigned : `${column}-${unsigned}`);
    return isLoan(label) && keys.codeOf(keyOf(column, unsigned)) >= 0 ? `${name}-loan` : name;
  });
  const ids = validIds(wanted, 'set');
  const described = facts.flatMap((fact): NewColumn[] => {
    const { cells } = fact;
    if (/^NAME$/i.test(fact.name)) return standingFor({ term: 'name', cells }, fact);
    if (/^NOTE$/i.test(fact.name)) return standingFor({ term: 'description', cells }, fact);
    return /^SOURCE$/i.test(fact.name)
      ? standingFor(bibliography.column(cells), fact)
      : [ownColumn(fact)];
  });
  return {
    component: 'CognatesetTable',
    idOf: (column, label) => ids[keys.rowsOf(keys.codeOf(keyOf(column, label)))[0]],
    columns: [
      { term: 'id', cells: ids },
      ...described,
      {
        name: 'Wordlist_Column',
        alias: 'COLUMN',
        cells: sets.map(({ column }) => column),
        description: 'The cognate column of the wordlist that this set belongs to',
      },
      {
        name: 'Wordlist_Label',
        alias: 'SET',
        cells: sets.map(({ label }) => label),
        description: 'The set as it is written in that column. A negative number is a set of loans',
      },
    ],
  };
}
