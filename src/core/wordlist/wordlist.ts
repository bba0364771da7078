import { DataError } from '../errors.ts';
import { listed } from '../wording.ts';
import { groupCells, type Grouping } from './grouping.ts';
import { cellsOf, EMPTY_TABLE, findColumn, type Cells, type Table } from './table.ts';

/** A dataset: plain, immutable data that can be stored or sent to a worker as it is. */
export interface Wordlist {
  readonly name: string;
  /** A feature table has the same shape: its concepts are features and its forms are values. */
  readonly kind: 'words' | 'features';
  /** One row per word, with every column of the user's. */
  readonly forms: Table;
  readonly roles: Roles;
  /**
   * What is known of languages, by the `NAME` that the forms use; a language need not have a row.
   * Understood: `ID`, `GLOTTOCODE`, `ISO`, `FAMILY`, `SUBGROUP`, `MACROAREA`, `LATITUDE`, `LONGITUDE`.
   */
  readonly languages: Table;
  /** Likewise by `NAME`. Understood: `ID`, `CONCEPTICON_ID`, `CONCEPTICON_GLOSS`. */
  readonly concepts: Table;
  /**
   * What is known of cognate sets, by `COLUMN` (of the forms) and `SET` (the label there, unsigned).
   * Understood: `NAME` (what the source called it), `NOTE`, `SOURCE`, `PROTOFORM`, `PROTOFORM_LEVEL`.
   */
  readonly cognateSets: Table;
  /** The highest set number that the review has seen or given, so that none is given twice. */
  readonly highestSet: number;
  /** BibTeX, as it came. */
  readonly bibliography: string;
  /** Trees that came with the data. Their leaves are language names. */
  readonly trees: readonly { readonly name: string; readonly newick: string }[];
}

/** Which column of the forms is what. */
export interface Roles {
  /** Unique and never empty. */
  readonly id: string;
  readonly language: string;
  readonly concept: string;
  /** The unsegmented transcription. */
  readonly form?: string;
  /** The source's raw cell, before synonyms and comments were taken out. */
  readonly value?: string;
  /** Sounds between spaces. A row without them is segmented from its form when needed. */
  readonly segments?: string;
  /** The word in ASJP code, where the data came that way. */
  readonly asjp?: string;
  /** The cognate column in use. */
  readonly cognates?: string;
  /** One set per morpheme. */
  readonly partial?: string;
  readonly alignment?: string;
  readonly comment?: string;
  /** Keys of the bibliography as `key[pages]`, between semicolons. */
  readonly source?: string;
}

export type Role = keyof Roles;

export function createWordlist(
  parts: Pick<Wordlist, 'name' | 'forms' | 'roles'> & Partial<Wordlist>,
): Wordlist {
  return {
    kind: 'words',
    languages: EMPTY_TABLE,
    concepts: EMPTY_TABLE,
    cognateSets: EMPTY_TABLE,
    highestSet: 0,
    bibliography: '',
    trees: [],
    ...parts,
  };
}

/** Empty cells if no column has the role. */
export function cellsIn(wordlist: Wordlist, role: Role): Cells {
  return cellsOf(wordlist.forms, wordlist.roles[role]);
}

/** The languages that have a form, in order of first appearance. */
export function languagesOf(wordlist: Wordlist): Grouping {
  return groupCells(cellsIn(wordlist, 'language'));
}

/** The concepts that have a form, in order of first appearance. */
export function conceptsOf(wordlist: Wordlist): Grouping {
  return groupCells(cellsIn(wordlist, 'concept'));
}

/** One column of the language or concept table, looked up by name; '' where nothing is known. */
export function factsOf(table: Table, column: string): (name: string) => string {
  const names = groupCells(cellsOf(table, 'NAME'));
  const facts = cellsOf(table, column);
  return (name) => facts[names.rowsOf(names.codeOf(name))[0]] ?? '';
}

/** The exact name of a column of the forms that the user asked for. */
export function requireColumn({ forms }: Wordlist, name: string): string {
  const column = findColumn(forms, name);
  if (column) return column.name;
  const names = forms.columns.map((each) => each.name);
  throw new DataError(`There is no column ${name}. The columns are ${listed(names, 40)}.`);
}
