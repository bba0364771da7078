import * as fc from 'fast-check';
import { writeNewick } from '../../src/core/formats/newick.ts';
import { labelsIn } from '../../src/core/wordlist/judgements.ts';
import { cellsOf, tableFromRows, type Table } from '../../src/core/wordlist/table.ts';
import { createWordlist, type Wordlist } from '../../src/core/wordlist/wordlist.ts';

const NASTY = [
  '',
  '?',
  '#x',
  '=1+1',
  '"a',
  'a,b',
  'a;b',
  "O'o",
  'a\nb',
  ' a ',
  'A',
  'a',
  'é',
  'é',
  '名',
  '[x',
  'k[1]',
  '{',
  '@',
  '__proto__',
  'null',
  'ID',
  '0',
];
const text = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...NASTY) },
  { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 5 }) },
);
const oneOf = (...texts: string[]) => fc.constantFrom(...texts);
const rowsOf = (cells: Record<string, fc.Arbitrary<string>>, key: (row) => string, minLength = 0) =>
  fc.uniqueArray(fc.record(cells), { selector: key, minLength, maxLength: 8 }).map((rows) =>
    tableFromRows(
      Object.keys(cells),
      rows.map((row) => Object.keys(cells).map((name) => row[name])),
    ),
  );

const ROLES = {
  value: 'RAW',
  segments: 'TOKENS',
  cognates: 'COGID',
  partial: 'COGIDS',
  alignment: 'ALIGNMENT',
  comment: 'NOTE',
  source: 'REF',
  asjp: 'ASJP',
};
const CELLS = {
  ID: text.filter(Boolean),
  DOCULECT: text,
  CONCEPT: text,
  IPA: text,
  RAW: text,
  ASJP: oneOf('', 'pa'),
  TOKENS: oneOf('p a', 'p a + t u', 'm a ⁵⁵ t a ³³', 'k', ''),
  COGID: oneOf('', '1', '2', '-2', '-3', '1 2', 'A', 'a', 'x y'),
  COGID_BY: oneOf('', 'person', 'lexstat'),
  COGID_DOUBT: oneOf('', 'yes'),
  COGID_METHOD: oneOf('', 'expert'),
  COGID_SOURCE: oneOf('', 'key', 'Li 1990'),
  COGIDS: oneOf('', '1', '1 2', '0 2', '2 0', '3 -1 3'),
  ALIGNMENT: oneOf('', 'p a', 'p - a', 'p a + t u', 'nonsense'),
  NOTE: text,
  REF: text,
  LOAN: oneOf('', '', 'true', 'false', 'yes'),
  Form: text,
  Source: text,
  'моя "заметка", 1': text,
  _hidden: text,
};

/** Small wordlists with any mix of columns, and with texts that break careless writers. */
export const hostileWordlist = fc
  .record({
    name: text,
    all: rowsOf(CELLS, (row) => row.ID, 1),
    omitted: fc.subarray(Object.keys(CELLS).slice(4)),
    languages: rowsOf(
      {
        NAME: text,
        ID: text,
        GLOTTOCODE: oneOf('', 'stan1293', 'none'),
        LATITUDE: oneOf('', '1.50', '1,5', '99'),
        FAMILY: text,
        Name_2: text,
      },
      (row) => row.NAME,
    ),
    concepts: rowsOf(
      { NAME: text, CONCEPTICON_ID: oneOf('', '12', 'x'), DESCRIPTION: text },
      (row) => row.NAME,
    ),
    cognateSets: rowsOf(
      {
        COLUMN: oneOf('COGID', 'COGIDS'),
        SET: oneOf('1', '2', '3', '9'),
        NAME: text,
        NOTE: text.filter(Boolean),
        SOURCE: text,
      },
      (row) => row.COLUMN + row.SET,
    ),
    bibliography: oneOf('', '@book{key,\n  title = {A}\n}\n'),
  })
  .map(({ all, omitted, ...parts }) => {
    const forms = { ...all, columns: all.columns.filter(({ name }) => !omitted.includes(name)) };
    const present = Object.entries(ROLES).filter(([, name]) => !omitted.includes(name));
    const roles = {
      id: 'ID',
      language: 'DOCULECT',
      concept: 'CONCEPT',
      form: 'IPA',
      ...Object.fromEntries(present),
    };
    const children = [...new Set(cellsOf(forms, 'DOCULECT'))]
      .filter(Boolean)
      .map((name) => ({ name, length: 1, children: [] }));
    const trees =
      children.length > 1
        ? [{ name: parts.name, newick: writeNewick({ children, support: 0.5 }) }]
        : [];
    return createWordlist({ ...parts, forms, roles, trees });
  });

/** What `after` lacks or has otherwise. It may add IDs, segments, alignments and bibliography entries. */
export function differences(before: Wordlist, after: Wordlist) {
  const found: string[] = [];
  const compare = (what: string, one: unknown, other: unknown) => {
    if (JSON.stringify(one) !== JSON.stringify(other))
      found.push(`${what}: ${JSON.stringify(one)} became ${JSON.stringify(other)}`);
  };
  for (const key of ['name', 'kind', 'trees'] as const) compare(key, before[key], after[key]);
  compare(
    'bibliography',
    before.bibliography,
    after.bibliography.slice(0, before.bibliography.length),
  );
  compare('forms', before.forms.size, after.forms.size);
  const { segments, alignment, cognates, partial } = before.roles;
  for (const [role, name] of Object.entries(before.roles)) {
    if (cellsOf(before.forms, name).some(Boolean)) compare(role, name, after.roles[role]);
  }
  for (const { name, cells } of before.forms.columns) {
    const read = name === cognates || name === partial ? labelsIn : String;
    const again = cellsOf(after.forms, name);
    cells.forEach((cell, row) => {
      if (cell !== '' || (name !== segments && name !== alignment))
        compare(`${name} ${row}`, read(cell), read(again[row]));
    });
  }
  for (const [table, ...key] of [
    ['languages', 'NAME'],
    ['concepts', 'NAME'],
    ['cognateSets', 'COLUMN', 'SET'],
  ] as const) {
    const keysOf = (of: Table) =>
      cellsOf(of, key[0]).map((_, row) => key.map((name) => cellsOf(of, name)[row]).join('\t'));
    const rows = new Map(keysOf(after[table]).map((each, row) => [each, row]));
    for (const [row, each] of keysOf(before[table]).entries()) {
      for (const { name, cells } of before[table].columns) {
        if (cells[row] !== '' || name !== 'ID')
          compare(
            `${table} ${each} ${name}`,
            cells[row],
            cellsOf(after[table], name)[rows.get(each) ?? -1],
          );
      }
    }
  }
  return found.slice(0, 5);
}
