// The tables that the Data screen shows in its grid.
import { memoize } from '../../../src/core/memoize.ts';
import { coverageOf } from '../../../src/core/quality/coverage.ts';
import { groupCells } from '../../../src/core/wordlist/grouping.ts';
import { FACT_TABLES, type Named } from '../../../src/core/wordlist/names.ts';
import {
  cellsOf,
  EMPTY_TABLE,
  findColumn,
  type Cells,
  type Column,
} from '../../../src/core/wordlist/table.ts';
import { cellsIn, factsOf, type Role, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { profileResult } from './profile.ts';

export type SheetName = 'form' | Named | 'grapheme';

export interface Sheet {
  /** What edits call each row: a form's ID, a name, or a position in the profile. */
  readonly keys: Cells;
  readonly columns: readonly SheetColumn[];
}

export interface SheetColumn extends Column {
  readonly readOnly?: boolean;
  readonly ipa?: boolean;
}

const FIRST_ROLES: readonly Role[] = [
  'id',
  'language',
  'concept',
  'form',
  'asjp',
  'segments',
  'cognates',
  'partial',
  'alignment',
];
const IPA_ROLES: readonly Role[] = ['form', 'value', 'segments', 'alignment'];
const USUAL_FACTS = {
  language: ['GLOTTOCODE', 'FAMILY', 'SUBGROUP', 'LATITUDE', 'LONGITUDE'],
  concept: ['CONCEPTICON_ID', 'CONCEPTICON_GLOSS'],
};

export function sheetOf(session: Session, name: SheetName): Sheet {
  if (name === 'form') return formSheet(session.wordlist);
  if (name !== 'grapheme') return FACT_SHEETS[name](session.wordlist);
  const { table = EMPTY_TABLE, output } = session.result(profileResult)?.value ?? {};
  const shown =
    table.size > 0 && output && !findColumn(table, output)
      ? [{ name: output, cells: cellsOf(table, output) }]
      : [];
  return {
    keys: Array.from({ length: table.size }, (_, row) => String(row)),
    columns: [...table.columns, ...shown].map((column) => ({ ...column, ipa: true })),
  };
}

const formSheet = memoize((wordlist: Wordlist): Sheet => {
  const { forms, roles, kind } = wordlist;
  const first = FIRST_ROLES.flatMap((role) => findColumn(forms, roles[role]) ?? []);
  const columns = [...new Set([...first, ...forms.columns])].map((column) => ({
    ...column,
    // As in EDICTOR, a leading underscore locks a column.
    readOnly: column.name === roles.id || column.name.startsWith('_'),
    ipa: kind === 'words' && IPA_ROLES.some((role) => roles[role] === column.name),
  }));
  return { keys: cellsIn(wordlist, 'id'), columns };
});

const FACT_SHEETS = {
  language: memoize((wordlist: Wordlist) => factSheet(wordlist, 'language')),
  concept: memoize((wordlist: Wordlist) => factSheet(wordlist, 'concept')),
};

function factSheet(wordlist: Wordlist, named: Named): Sheet {
  const table = wordlist[FACT_TABLES[named]];
  const { labels, rowsOf } = groupCells(cellsIn(wordlist, named));
  const keys = [...new Set([...labels, ...cellsOf(table, 'NAME')])];
  const coverage = coverageOf(wordlist);
  const counts = (name: string, count: (code: number) => number): SheetColumn => ({
    name,
    readOnly: true,
    cells: keys.map((_, code) => String(code < labels.length ? Math.round(count(code)) : 0)),
  });
  const covered =
    named === 'concept'
      ? [counts('Languages', (code) => coverage.languagesPerConcept[code])]
      : [
          counts('Concepts', (code) => coverage.conceptsPerLanguage[code]),
          counts('Mean shared', (code) => coverage.meanMutual[code]),
        ];
  const facts = [
    ...table.columns.map(({ name }) => name).filter((name) => name.toUpperCase() !== 'NAME'),
    ...USUAL_FACTS[named].filter((name) => !findColumn(table, name)),
  ];
  const columns = [
    { name: 'NAME', cells: keys },
    counts('Forms', (code) => rowsOf(code).length),
    ...covered,
    ...facts.map((name) => ({ name, cells: keys.map(factsOf(table, name)) })),
  ];
  return { keys, columns };
}
