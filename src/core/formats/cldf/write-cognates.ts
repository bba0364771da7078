import { isPartial } from '../../alignment/sets.ts';
import { VERSION } from '../../version.ts';
import { isLoan, PERSON } from '../../wordlist/judgements.ts';
import { isYes, loanMarks } from '../../wordlist/loans.ts';
import { cellsOf, findColumn, type Cells } from '../../wordlist/table.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import type { Judgement } from './judgements.ts';
import type { Bibliography } from './sources.ts';
import type { NewSets } from './write-sets.ts';
import type { NewColumn, NewTable } from './write-table.ts';

export interface NewJudgements extends NewTable {
  /** The columns of the forms that this table holds in full, in capitals. */
  readonly carried: ReadonlySet<string>;
}

/** One row for each form in each of its sets. */
export function judgementTable(
  wordlist: Wordlist,
  all: readonly Judgement[],
  { formIds, sets, bibliography }: { formIds: Cells; sets: NewSets; bibliography: Bibliography },
): NewJudgements {
  const columns = [...new Set(all.map(({ column }) => column))];
  const detail = (suffix: string): Cells => {
    const cells = new Map(
      columns.map((each) => [each, cellsOf(wordlist.forms, `${each}_${suffix}`)]),
    );
    return all.map(({ column, row }) => cells.get(column)?.[row] ?? '');
  };
  const [by, imported] = [detail('BY'), detail('METHOD')];
  const methods = by.map((who, at) => (who === PERSON ? 'expert' : who || imported[at]));
  const doubts = detail('DOUBT').map(isYes);
  const sources = bibliography.column(detail('SOURCE'));
  const isMarked = loanMarks(wordlist.forms);
  const part = (at: number): Cells => all.map((each) => each.part?.[at] ?? '');
  const optional: NewColumn[] = [
    {
      term: 'segmentSlice',
      separator: ' ',
      cells: part(2),
      description: 'The segments of the morpheme, counted from 1 with each + included',
    },
    { name: 'Morpheme_Index', datatype: 'integer', cells: part(0) },
    { name: 'Morpheme_Count', datatype: 'integer', cells: part(1) },
    {
      name: 'Confidence',
      cells: detail('CONFIDENCE'),
      description: 'How sure the method was, from 0 to 1',
    },
    { term: 'comment', cells: detail('COMMENT') },
    sources,
  ];
  const restored: Record<string, Cells> = {
    BY: by,
    METHOD: imported.map((method, at) => (by[at] ? '' : method)),
    DOUBT: doubts.map((doubt) => (doubt ? 'yes' : '')),
    CONFIDENCE: detail('CONFIDENCE'),
    COMMENT: detail('COMMENT'),
    SOURCE: sources.cells,
  };
  return {
    component: 'CognateTable',
    carried: carriedColumns(wordlist, columns, all, restored),
    columns: [
      { term: 'id', cells: all.map((_, at) => String(at + 1)) },
      { term: 'formReference', cells: all.map(({ row }) => formIds[row]) },
      {
        term: 'cognatesetReference',
        cells: all.map(({ column, label }) => sets.idOf(column, label)),
      },
      {
        term: 'alignment',
        separator: ' ',
        alias: wordlist.roles.alignment,
        cells: all.map((each) => each.alignment),
      },
      {
        name: 'Alignment_Method',
        cells: all.map(({ isComputed }) => (isComputed ? `Etymon ${VERSION}` : '')),
        description: 'Empty where the alignment was in the wordlist',
      },
      { name: 'Cognate_Detection_Method', cells: methods },
      {
        name: 'Review_Status',
        cells: by.map((who) => (who === PERSON ? 'confirmed' : who ? 'proposed' : 'imported')),
        description:
          'confirmed by a person, proposed by the method named, or imported with the data',
      },
      { name: 'Doubt', datatype: 'boolean', cells: doubts.map(String) },
      {
        name: 'Loan',
        datatype: 'boolean',
        cells: all.map(({ row, label }) => String(isLoan(label) || isMarked(row))),
      },
      ...optional.filter(({ cells }) => cells.some(Boolean)),
    ],
  };
}

/** A column is carried if its every filled cell comes back from the judgements. */
function carriedColumns(
  wordlist: Wordlist,
  columns: readonly string[],
  all: readonly Judgement[],
  restored: Record<string, Cells>,
): Set<string> {
  const carried = new Set(columns.map((column) => column.toUpperCase()));
  const check = (name: string | undefined, of: string, texts: Cells, between?: string): void => {
    const column = findColumn(wordlist.forms, name);
    if (!column?.cells.some(Boolean)) return;
    const back = column.cells.map((): string | undefined => undefined);
    for (const [at, { row, column: from }] of all.entries()) {
      if (from !== of) continue;
      if (back[row] === undefined) back[row] = texts[at];
      else if (between) back[row] += between + texts[at];
    }
    if (column.cells.every((cell, row) => cell === '' || cell === back[row]))
      carried.add(column.name.toUpperCase());
  };
  for (const column of columns) {
    for (const [suffix, texts] of Object.entries(restored))
      check(`${column}_${suffix}`, column, texts);
  }
  // With judgements of both words and morphemes, a reader could not tell which were aligned.
  if (columns.length === 1) {
    const alignments = all.map(({ alignment }) => alignment);
    check(
      wordlist.roles.alignment,
      columns[0],
      alignments,
      isPartial(wordlist, columns[0]) ? ' + ' : undefined,
    );
  }
  return carried;
}
