import { utils, write } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { readWordlist } from '../../src/core/formats/read.ts';
import { writeWorkbook } from '../../src/core/formats/tables/workbook.ts';
import { segmentsAt } from '../../src/core/wordlist/segments.ts';
import { cellsOf } from '../../src/core/wordlist/table.ts';
import { cellsIn, factsOf } from '../../src/core/wordlist/wordlist.ts';
import { filesOf } from '../exchange/samples.ts';
import { ENTRIES, LAYOUTS, SETS } from './layouts.ts';
import { entriesOf, kindsOf, readFile, readTable, setsOf, tsvOf } from './support.ts';

const WORDS = `
  Gloss | German       | English | Swedish
  hand  | hant         | hænd    | hand
  woman | fraʊ         | wʊmən   | ?
  know  | kɛnən, vɪsən | nəʊ     | veːta
  dog   | hʊnt         | dɒɡ     | hɵnd`;

const CODES = `
  Gloss | German | English | Swedish
  hand  | A      | A       | A
  woman | A      | B       | -
  know  | A      | A       | B
  dog   | A      | B       | A`;

const rowsOf = (table: string) =>
  tsvOf(table)
    .split('\n')
    .map((line) => line.split('\t'));
const csvOf = (rows: string[][], separator: string) =>
  rows
    .map((row) =>
      row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator),
    )
    .join('\r\n');
const workbookOf = (sheets: Record<string, string>) =>
  writeWorkbook({
    sheets: Object.entries(sheets).map(([name, table]) => ({
      file: '',
      name,
      rows: rowsOf(table),
    })),
    properties: {},
  });

const SAVINGS = {
  'as it is': (table: string) => tsvOf(table),
  'with commas': (table: string) => csvOf(rowsOf(table), ','),
  'with semicolons and a mark of byte order': (table: string) =>
    `\uFEFF${csvOf(rowsOf(table), ';')}`,
  'in UTF-16': (table: string) => Buffer.from(`\uFEFF${tsvOf(table)}`, 'utf16le'),
  'under a title': (table: string) => `Some Germanic words\n\n${tsvOf(table)}\n\n`,
  'under a title, as a spreadsheet pads it': (table: string) => {
    const rows = rowsOf(table);
    const padded = (text: string) => rows[0].map((_, at) => (at === 0 ? text : ''));
    return csvOf([padded('Some Germanic words'), padded(''), ...rows, padded('')], ',');
  },
  'in a workbook': (table: string) => workbookOf({ About: 'Collected in 2012', Words: table }),
};

describe.each(Object.entries(LAYOUTS))('%s', (_, table) => {
  it.each(Object.entries(SAVINGS))('is read with no question %s', async (_how, save) => {
    const reading = await readFile('list.txt', save(table));
    expect(entriesOf(reading.wordlist)).toEqual(ENTRIES);
    expect(setsOf(reading.wordlist)).toEqual(SETS);
    expect(kindsOf(reading)).not.toContain('uncertain-layout');
  });
});

describe('a wide table', () => {
  it('takes its codes from a second file or sheet', async () => {
    const files = filesOf({ 'codes.tsv': tsvOf(CODES), 'words.tsv': tsvOf(WORDS) });
    const book = filesOf({ 'both.xlsx': workbookOf({ Codes: CODES, Words: WORDS }) });
    for (const { wordlist } of [await readWordlist(files), await readWordlist(book)]) {
      expect(entriesOf(wordlist)).toEqual(ENTRIES);
      expect(setsOf(wordlist)).toContain('German dog hʊnt, Swedish dog hɵnd');
    }
  });

  it('takes facts from header rows and from another sheet', async () => {
    const Words = WORDS.replace('\n  hand', '\nGlottocode|stan1295|stan1293|swed1254\nhand');
    const Places = 'Name | Latitude\nGerman | 51,5\nSwedish | 59';
    const { wordlist } = await readFile('a.xlsx', workbookOf({ Words, Places }));
    expect(entriesOf(wordlist)).toEqual(ENTRIES);
    expect(factsOf(wordlist.languages, 'GLOTTOCODE')('Swedish')).toBe('swed1254');
    expect(factsOf(wordlist.languages, 'LATITUDE')('German')).toBe('51.5');
  });

  it.each([
    ['ka (of water, cold); mi', ['ka', 'mi'], ['(of water, cold)', '']],
    ['/ka/ [kʰa] <ca> {Li 1990}', ['ka'], ['[kʰa] <ca> {Li 1990}']],
    ['kata ~ gata', ['kata'], ['~ gata']],
    ['[ka]', ['ka'], ['[ka]']],
    ['pe³³/1', ['pe³³'], ['1']],
    ['*kat-, ?', ['*kat-'], ['']],
  ])('splits the cell %s, and keeps it', async (cell, forms, notes) => {
    const { wordlist } = await readTable(`Gloss | A | B\nhand | ${cell} |\ndog | | pʊ (x)`);
    expect(cellsIn(wordlist, 'form').slice(0, -1)).toEqual(forms);
    expect(cellsIn(wordlist, 'comment').slice(0, -1)).toEqual(notes);
    expect(cellsIn(wordlist, 'value')[0]).toBe(cell);
  });

  it('splits as it is told', async () => {
    const table = 'Gloss | A | B\nhand | (w)a, b = c | də';
    const formsOf = async (options) => cellsIn((await readTable(table, options)).wordlist, 'form');
    expect(await formsOf({ splitAt: '=' })).toEqual(['a, b', 'c', 'də']);
    expect(await formsOf({ splitAt: 'none', keepBrackets: true })).toEqual(['(w)a, b = c', 'də']);
  });

  it('makes each of STARLING’s loans a set of its own', async () => {
    const { wordlist } = await readTable(`
      Number | Word | A  | A # | B  | B # | C  | C #
      1      | dog  | pə | -1  | kə | -1  | tə | 1
      2      | hand | mə | 1   | ma | 1   | mu | 1`);
    expect(cellsIn(wordlist, 'cognates')).toEqual(['-1', '-2', '3', '4', '4', '4']);
  });

  it('takes sounds between spaces for segments', async () => {
    const { wordlist } = await readTable(`
      Language | fly     | water | stone
      Mawe     | m e r u | ɨ ʔ ɨ | n u
      Aweti    | m e l u | ʔ ɨ   | k ɨ t a
      Xeta     | b e r u | ʔ ɨ a | i t a`);
    expect(wordlist.forms.size).toBe(9);
    expect(segmentsAt(wordlist, 0)).toEqual(['m', 'e', 'r', 'u']);
  });

  it('keeps the user’s own columns', async () => {
    const { wordlist } = await readTable(`
      No | Gloss | Semantic field | A  | A notes | B  | Source
      1  | hand  | body           | pə | rare    | ma | Li1990
      2  | dog   | animals        | kə |         | tu |`);
    expect(cellsOf(wordlist.forms, 'Semantic field')).toEqual([
      'body',
      'body',
      'animals',
      'animals',
    ]);
    expect(cellsIn(wordlist, 'comment')).toEqual(['rare', '', '', '']);
    expect(cellsIn(wordlist, 'source')).toEqual(['Li1990', 'Li1990', '', '']);
  });
});

describe.each(['xlsx', 'ods'] as const)('comments on the cells of an %s file', (bookType) => {
  it.each([
    ['Gloss | A | B\nhand | pə | ma', 'B2', 'NOTE', ['rare', '']],
    [
      'Language | Gloss | IPA\nA | hand | pə\nB | hand | ma',
      'C3',
      'CELL_COMMENTS',
      ['', 'IPA: rare'],
    ],
  ])('are kept (%#)', async (table, cell, column, notes) => {
    const sheet = utils.aoa_to_sheet(rowsOf(table));
    sheet[cell].c = [{ t: 'rare' }];
    const bytes = write(utils.book_new(sheet), { type: 'buffer', bookType });
    expect(cellsOf((await readFile('a', bytes)).wordlist.forms, column)).toEqual(notes);
  });
});

describe('a table of a known kind', () => {
  it('is ASJP’s, however a spreadsheet saved it', async () => {
    const table = 'names | wls_fam | I | you\nBEJA | AA | ani | t"uk, XXX\nSAHO | AA | anu | atu';
    const quoted = tsvOf(table).replace('t"uk, XXX', '"t""uk, XXX"');
    for (const content of [
      quoted,
      `Lists\n${quoted.replaceAll('\t', ';')}`,
      workbookOf({ Lists: table }),
    ]) {
      const { wordlist } = await readFile('asjp.txt', content);
      expect(cellsIn(wordlist, 'asjp')).toEqual(['ani', 't"uk', 'anu', 'atu']);
    }
  });

  it('is no profile for having a column of graphemes', async () => {
    const { wordlist } = await readFile(
      'a.csv',
      'Language ID, Parameter ID, Form, Graphemes\nA, hand, pa, ^ p a $',
    );
    expect(entriesOf(wordlist)).toEqual(['A hand pa']);
  });
});

describe('a table of features', () => {
  const VALUES = ['deu case 4', 'deu order SOV', 'eng case 2', 'eng order SVO', 'swe order SVO'];

  it.each([
    'Language | Glottocode | order | case\ndeu | stan1295 | SOV | 4\neng | stan1293 | SVO | 2\nswe | swed1254 | SVO | ?',
    'language | iso | order | case\ndeu | one | SOV | 4\neng | two | SVO | 2\nswe | dog | SVO | ?',
    'Feature | deu | eng | swe\norder | SOV | SVO | SVO\ncase | 4 | 2 | NA',
    'Language_ID | Feature_ID | Value\ndeu | order | SOV\neng | order | SVO\nswe | order | SVO\ndeu | case | 4\neng | case | 2',
  ])('is known in layout %#', async (table) => {
    const { wordlist } = await readTable(table);
    expect(wordlist.kind).toBe('features');
    expect(entriesOf(wordlist)).toEqual(VALUES);
  });
});

describe('an ambiguous table', () => {
  const SPANISH = ['agua', 'fuego', 'piedra', 'perro', 'luna'];
  const long = SPANISH.flatMap((gloss, concept) =>
    ['Alto', 'Medio', 'Bajo', 'Costa'].map(
      (place, at) => `${place} | ${gloss} | ${'ptkmn'[concept]}${'aɛɔə'[at]}ɾi`,
    ),
  ).join('\n');

  it.each([
    [
      'unknown headings',
      `Lugar | Voz castellana | Respuesta\n${long}`,
      20,
      { languageColumn: 'Lugar', conceptColumn: 'B', formColumn: '3' },
    ],
    [
      'no headings',
      long,
      20,
      { headerRow: 0, languageColumn: 'A', conceptColumn: 'B', formColumn: 'C' },
    ],
    [
      'no sign of its direction',
      '| Alto | Bajo\nagua | jakʊ | jako\nfuego | ninɐ | nina\nperro | aʎqʊ | aʎko',
      6,
      { tableLayout: 'language-columns' },
    ],
    [
      'a translation beside the glosses',
      'Gloss | Spanish | Alto | Bajo\nwater | agua | jakʊ | jakɔ\nfire | fuego | ninɐ | ninə',
      4,
      { otherColumn: ['Spanish'] },
    ],
  ])('with %s names its guess, until it is told', async (_, table, size, options) => {
    const guessed = await readTable(table);
    expect(kindsOf(guessed)).toEqual(['uncertain-layout']);
    expect(guessed.problems[0].message).toMatch(/\(--[a-z]/);
    const told = await readTable(table, options);
    expect(told.problems).toEqual([]);
    expect(entriesOf(told.wordlist)).toEqual(entriesOf(guessed.wordlist));
    expect(entriesOf(told.wordlist)).toHaveLength(size);
    expect(entriesOf(told.wordlist)[0]).toMatch(/^Alto (agua|fire) /);
  });

  it('names the sheets that it left out, and reads those asked for', async () => {
    const book = workbookOf({ Old: 'Gloss | A | B\nhand | pə | pa\ndog | kə | ka', New: WORDS });
    const { wordlist, problems } = await readFile('a.xlsx', book);
    expect(entriesOf(wordlist)).toEqual(ENTRIES);
    expect(problems[0].message).toContain('Old and New each hold a wordlist');
    expect((await readFile('a.xlsx', book, { sheet: ['old'] })).wordlist.forms.size).toBe(4);
    await expect(readFile('a.xlsx', book, { sheet: ['x'] })).rejects.toThrow('are Old and New');
  });
});
