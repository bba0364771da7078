import { read } from '@e965/xlsx';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportWordlist } from '../../src/core/formats/export/export.ts';
import { cellsOf, withColumn, type Table } from '../../src/core/wordlist/table.ts';
import { cellsIn, factsOf, type Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { differences, hostileWordlist } from '../exchange/round-trip.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { entriesOf, readFile, setsOf } from './support.ts';

/** Reading trims cells, composes names and passes over rows that are nearly empty. */
function tidied(wordlist: Wordlist, tidy: (cell: string) => string): Wordlist {
  const table = ({ size, columns }: Table) => ({
    size,
    columns: columns.map(({ name, cells }) => ({
      name,
      cells: cells.map((cell, row) => {
        const text = tidy(cell).trim();
        if (name === 'ID' && columns[1]?.name === 'DOCULECT') return `${text}.${row}`;
        const isName = ['DOCULECT', 'CONCEPT', 'NAME'].includes(name);
        return isName ? text.normalize('NFC').replaceAll('\u00a0', ' ') || 'none' : text;
      }),
    })),
  });
  const unique = (facts: Table) =>
    new Set(cellsOf(facts, 'NAME')).size === facts.size ? facts : { size: 0, columns: [] };
  const forms = table(wordlist.forms);
  return {
    ...wordlist,
    name: 'list',
    trees: [],
    forms: withColumn(
      forms,
      'IPA',
      cellsOf(forms, 'IPA').map((form) => `${form}a`),
    ),
    languages: unique(table(wordlist.languages)),
    concepts: unique(table(wordlist.concepts)),
    cognateSets: table(wordlist.cognateSets),
  };
}

async function again(wordlist: Wordlist, format, options = {}) {
  const [{ name, content }] = await exportWordlist(wordlist, format, options);
  return (await readFile(name, content)).wordlist;
}

const rowsOf = ({ forms }: Wordlist, names: string[]) =>
  Array.from({ length: forms.size }, (_, row) => names.map((name) => cellsOf(forms, name)[row]));
const ownColumns = ({ forms }: Wordlist, ...but: string[]) =>
  forms.columns.map(({ name }) => name).filter((name) => !but.includes(name));

describe('any wordlist reads back', () => {
  const lists = hostileWordlist.map((wordlist) => tidied(wordlist, String));

  it('from a long workbook', async () => {
    await fc.assert(
      fc.asyncProperty(lists, async (wordlist) => {
        expect(differences(wordlist, await again(wordlist, 'xlsx'))).toEqual([]);
      }),
    );
  });

  it('from a wide workbook, but for the order of its rows', async () => {
    await fc.assert(
      fc.asyncProperty(lists, async (wordlist) => {
        const back = await again(wordlist, 'xlsx', { wide: true });
        const names = ownColumns(wordlist, 'ID');
        expect(rowsOf(back, names).sort()).toEqual(rowsOf(wordlist, names).sort());
        expect(setsOf(back)).toEqual(setsOf(wordlist));
        expect(differences(wordlist, { ...back, forms: wordlist.forms })).toEqual([]);
      }),
    );
  });

  it('from TSV, which has no line breaks and numbers its rows', async () => {
    const flat = hostileWordlist.map((each) =>
      tidied(each, (cell) => cell.replace(/[\t\r\n]+/g, ' ')),
    );
    await fc.assert(
      fc.asyncProperty(flat, async (wordlist) => {
        const back = await again(wordlist, 'tsv');
        const names = ownColumns(wordlist, 'ID', 'TOKENS');
        expect(rowsOf(back, names)).toEqual(rowsOf(wordlist, names));
        expect(cellsOf(back.forms, 'ORIGINAL_ID')).toEqual(cellsIn(wordlist, 'id'));
        expect(entriesOf(back)).toEqual(entriesOf(wordlist));
        expect([undefined, wordlist.roles.cognates]).toContain(back.roles.cognates);
        for (const language of cellsIn(wordlist, 'language')) {
          const [before, after] = [wordlist, back].map(({ languages }) =>
            factsOf(languages, 'GLOTTOCODE')(language),
          );
          expect(after).toBe(before);
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe('a table of features', () => {
  it.each([
    ['tsv', {}],
    ['xlsx', {}],
    ['xlsx', { wide: true }],
  ])('reads back from %s %j', async (format, options) => {
    const table = 'Language,Latitude,order,case\nA,1.5,SOV,4\nB,2,SVO,?\nC,,SVO,2';
    const { wordlist } = await readFile('a.csv', table);
    const back = await again(wordlist, format, options);
    expect([back.kind, entriesOf(back)]).toEqual(['features', entriesOf(wordlist)]);
    expect(factsOf(back.languages, 'LATITUDE')('A')).toBe('1.5');
  });
});

describe('a workbook', () => {
  it.each([false, true])('holds only text (wide: %s)', async (wide) => {
    const texts = ['=1+1', '+ta', '-1', '@x', '007', '1e3', '1/2', 'TRUE', '_x0041_'];
    const lines = texts.map((text) => `=A | ${text} | ${text}`);
    const wordlist = wordlistOf(['DOCULECT | CONCEPT | IPA', ...lines].join('\n'));
    const [{ content }] = await exportWordlist(wordlist, 'xlsx', { wide });
    const cells = read(content, { dense: true, cellNF: true }).Sheets.Words['!data'].flat();
    expect(new Set(cells.map(({ t, z, f }) => `${t} ${z} ${f}`))).toEqual(
      new Set(['s @ undefined']),
    );
    expect(cells.map(({ v }) => v)).toEqual(expect.arrayContaining([...texts, '=A']));
  });
});
