import { isLoan, judgementsOf } from '../../wordlist/judgements.ts';
import { LOAN_COLUMN, loanMarks } from '../../wordlist/loans.ts';
import { splitSegments } from '../../wordlist/segments.ts';
import { findColumn, type Cells, type Column } from '../../wordlist/table.ts';
import { cellsIn, type Role, type Wordlist } from '../../wordlist/wordlist.ts';
import type { Bibliography } from './sources.ts';
import { DERIVED } from './terms.ts';
import { ownColumn, standingFor, type NewColumn, type NewTable } from './write-table.ts';

/** What the other tables have settled. */
export interface FormParts {
  readonly ids: Cells;
  readonly languageIds: Cells;
  readonly conceptIds: Cells;
  readonly segments: Cells;
  readonly cognateColumns: readonly string[];
  /** Columns that the judgements hold, in capitals. */
  readonly carried: ReadonlySet<string>;
}

const OWN_ROLES = ['asjp', 'alignment', 'value', 'segments'] as const;

/** The forms or feature values, followed by every column of the user's that has no other place. */
export function formTable(
  wordlist: Wordlist,
  parts: FormParts,
  bibliography: Bibliography,
): NewTable {
  const { forms, roles, kind } = wordlist;
  const remaining = new Set(
    forms.columns.filter(({ name }) => !parts.carried.has(name.toUpperCase())),
  );
  const take = (name: string | undefined): Column | undefined => {
    const column = findColumn(forms, name);
    return column && remaining.delete(column) ? column : undefined;
  };
  const fromRole = (role: Role, standard: NewColumn): NewColumn[] =>
    standingFor(standard, take(roles[role]), { role });
  const ifPresent = (role: Role, make: (cells: Cells) => NewColumn): NewColumn[] =>
    roles[role] === undefined ? [] : fromRole(role, make(cellsIn(wordlist, role)));

  const words = (): NewColumn[] => {
    const [written, values, codes] = (['form', 'value', 'asjp'] as const).map((role) =>
      cellsIn(wordlist, role),
    );
    // The standard allows no form to be empty.
    const cells = written.map(
      (form, row) => form || values[row] || codes[row] || spelled(parts.segments[row]) || '?',
    );
    return [
      ...ifPresent('value', (value) => ({ term: 'value', cells: value })),
      ...fromRole('form', { term: 'form', cells }),
      {
        term: 'segments',
        separator: ' ',
        cells: parts.segments,
        alias: take(roles.segments)?.name,
      },
    ];
  };
  const valueRole = roles.form === undefined ? 'value' : 'form';
  const columns: NewColumn[] = [
    ...fromRole('id', { term: 'id', cells: parts.ids }),
    { term: 'languageReference', cells: parts.languageIds, alias: take(roles.language)?.name },
    { term: 'parameterReference', cells: parts.conceptIds, alias: take(roles.concept)?.name },
    ...(kind === 'words'
      ? words()
      : fromRole(valueRole, { term: 'value', cells: cellsIn(wordlist, valueRole) })),
    ...ifPresent('comment', (cells) => ({ term: 'comment', cells })),
    ...ifPresent('source', (cells) => bibliography.column(cells)),
    ...loanColumns(wordlist, parts.cognateColumns, take(LOAN_COLUMN)),
  ];
  for (const column of remaining) {
    columns.push(
      ownColumn(
        column,
        OWN_ROLES.find((role) => findColumn(forms, roles[role]) === column),
      ),
    );
  }
  // What the standard had to alter comes last, so that the table starts as readers expect.
  const standardFirst = columns.toSorted((one, other) => Number(!one.term) - Number(!other.term));
  return { component: kind === 'words' ? 'FormTable' : 'ValueTable', columns: standardFirst };
}

function spelled(segments: string): string {
  return splitSegments(segments)
    .map((token) => token.split('/')[0])
    .join('');
}

/** Lexibank's `Loan`, which is true for a mark in the loan column and for a negative cognate ID. */
function loanColumns(
  wordlist: Wordlist,
  cognateColumns: readonly string[],
  own?: Column,
): NewColumn[] {
  const judgements = cognateColumns.map((column) => judgementsOf(wordlist, column));
  const signed = cellsIn(wordlist, 'id').map((_, row) =>
    judgements.some(({ labels, setsOf }) => setsOf(row).some((set) => isLoan(labels[set] ?? ''))),
  );
  const standard = { name: 'Loan', datatype: 'boolean' };
  if (
    own?.cells.every((cell, row) => cell === '' || (!signed[row] && /^(true|false)$/.test(cell)))
  ) {
    return [
      {
        ...standard,
        alias: own.name,
        cells: own.cells.map((cell, row) => (signed[row] ? 'true' : cell)),
      },
    ];
  }
  const isMarked = loanMarks(wordlist.forms);
  const cells = signed.map((isSigned, row) => String(isSigned || isMarked(row)));
  const derived = cells.includes('true') ? [{ ...standard, role: DERIVED, cells }] : [];
  return own ? [...derived, ownColumn(own)] : derived;
}
