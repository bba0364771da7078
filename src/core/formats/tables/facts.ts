// Facts of languages, concepts and cognate sets, as columns that repeat them for each form.
import { groupCells } from '../../wordlist/grouping.ts';
import { labelsIn, withoutLoanSign } from '../../wordlist/judgements.ts';
import {
  cellsOf,
  findColumn,
  tableFromRows,
  withColumn,
  type Cells,
  type Table,
} from '../../wordlist/table.ts';
import { withFacts } from '../../wordlist/facts.ts';
import { cellsIn, factsOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { isMissing } from './cells.ts';
import { FACT_HEADINGS, keyOf } from './headings.ts';

export type Subject = 'languages' | 'concepts';

const SUBJECTS = [
  { subject: 'languages', role: 'language', prefix: 'DOCULECT_' },
  { subject: 'concepts', role: 'concept', prefix: 'CONCEPT_' },
] as const;

/** The name under which Etymon understands the fact, if it does. */
export function understoodFact(subject: Subject, heading: string): string | undefined {
  const key = keyOf(heading);
  return Object.entries(FACT_HEADINGS[subject]).find(([, keys]) => keys.includes(key))?.[0];
}

/** Adds a column's facts to the table, for each name whose cells agree. */
export function withAgreedFacts(table: Table, fact: string, names: Cells, cells: Cells): Table {
  const { labels, codes } = groupCells(names);
  const agreed: (string | undefined)[] = labels.map(() => '');
  for (let row = 0; row < cells.length; row++) {
    const known = agreed[codes[row]];
    if (known === undefined || known === cells[row] || isMissing(cells[row])) continue;
    agreed[codes[row]] = known === '' ? cells[row] : undefined;
  }
  const facts = labels.map((name, code) => [name, tidiedFact(fact, agreed[code] ?? '')] as const);
  return withFacts(
    table,
    fact,
    facts.filter(([name, text]) => name !== '' && text !== ''),
  );
}

/** Copies the facts in the forms' columns into their own tables. The columns stay. */
export function withFactsFromColumns(wordlist: Wordlist): Wordlist {
  const tables = { languages: wordlist.languages, concepts: wordlist.concepts };
  for (const { subject, role } of SUBJECTS) {
    for (const [fact, column] of factColumns(wordlist, subject)) {
      const cells = cellsOf(wordlist.forms, column);
      tables[subject] = withAgreedFacts(tables[subject], fact, cellsIn(wordlist, role), cells);
    }
  }
  return { ...wordlist, ...tables, cognateSets: setFactsIn(wordlist.forms) };
}

/** The forms, with a column for each fact. One that they have already is brought up to date. */
export function formsWithFacts(wordlist: Wordlist): Table {
  let { forms } = wordlist;
  for (const { subject, role, prefix } of SUBJECTS) {
    const columns = factColumns(wordlist, subject);
    const { labels, codes, rowsOf } = groupCells(cellsIn(wordlist, role));
    for (const { name: fact } of wordlist[subject].columns) {
      const facts = labels.map(factsOf(wordlist[subject], fact));
      if (fact.toUpperCase() === 'NAME' || !facts.some(Boolean)) continue;
      const column =
        columns.get(fact.toUpperCase()) ?? (fact in FACT_HEADINGS[subject] ? fact : prefix + fact);
      if (Object.values(wordlist.roles).includes(findColumn(forms, column)?.name)) continue;
      const old = cellsOf(forms, column);
      const isSaid = facts.map(
        (text, code) =>
          text === '' || rowsOf(code).some((row) => tidiedFact(fact, old[row]) === text),
      );
      const cells = old.map((cell, row) => (isSaid[codes[row]] ? cell : facts[codes[row]]));
      forms = withColumn(forms, column, cells);
    }
  }
  return withSetFacts(forms, wordlist.cognateSets);
}

/** Each fact's column among the forms. */
function factColumns({ forms, roles }: Wordlist, subject: Subject): Map<string, string> {
  const { prefix } = SUBJECTS[subject === 'languages' ? 0 : 1];
  const columns = new Map<string, string>();
  for (const { name } of forms.columns) {
    const upper = name.toUpperCase();
    const own = upper.startsWith(prefix) && name !== roles.language && name !== roles.concept;
    const fact = understoodFact(subject, name) ?? (own ? upper.slice(prefix.length) : '');
    if (fact !== '' && fact !== 'NAME' && !columns.has(fact)) columns.set(fact, name);
  }
  return columns;
}

export function tidiedFact(fact: string, text: string): string {
  return fact === 'LATITUDE' || fact === 'LONGITUDE' ? text.replace(',', '.') : text;
}

/** `COGID_SET_NOTE` holds the `NOTE` of the set in `COGID`. */
function withSetFacts(forms: Table, sets: Table): Table {
  let whole = forms;
  const columns = groupCells(cellsOf(sets, 'COLUMN'));
  const labels = cellsOf(sets, 'SET');
  for (const [code, column] of columns.labels.entries()) {
    const rowOfSet = new Map(Array.from(columns.rowsOf(code), (row) => [labels[row], row]));
    const rows = cellsOf(forms, column).map((cell) => rowOfSet.get(firstSet(cell)) ?? -1);
    for (const { name, cells } of sets.columns) {
      const facts = rows.map((row) => cells[row] ?? '');
      if (/^(?:COLUMN|SET)$/i.test(name) || !facts.some(Boolean)) continue;
      whole = withColumn(whole, `${column}_SET_${name}`, facts);
    }
  }
  return whole;
}

function setFactsIn(forms: Table): Table {
  const sets = new Map<string, Record<string, string>>();
  const header = new Set(['COLUMN', 'SET']);
  for (const { name, cells } of forms.columns) {
    const [, owner, fact] = /^(.+)_SET_(.+)$/.exec(name) ?? [];
    const column = owner && findColumn(forms, owner);
    if (!column) continue;
    header.add(fact);
    for (const [row, text] of cells.entries()) {
      const set = text && firstSet(column.cells[row]);
      const key = `${column.name}\t${set}`;
      if (set) sets.set(key, { [fact]: text, ...sets.get(key), COLUMN: column.name, SET: set });
    }
  }
  const names = sets.size > 0 ? [...header] : [];
  return tableFromRows(
    names,
    [...sets.values()].map((facts) => names.map((name) => facts[name] ?? '')),
  );
}

function firstSet(cell: string): string {
  return withoutLoanSign(labelsIn(cell).find(Boolean) ?? '');
}
