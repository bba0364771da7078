import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/core/formats/limits.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { findProblems } from '../../src/core/quality/problems.ts';
import { segmentsAt } from '../../src/core/wordlist/segments.ts';
import { cellsOf } from '../../src/core/wordlist/table.ts';
import { cellsIn, factsOf, languagesOf } from '../../src/core/wordlist/wordlist.ts';
import { filesOf } from '../exchange/samples.ts';
import { etymon, scratch } from '../support/cli.ts';
import { kindsOf, readFile, readTable, setsOf, tsvOf } from './support.ts';

/** Each row has something that real files have, and that breaks some program. */
const ODD = `
  ID | DOCULECT       | CONCEPT | IPA       | COGID
  1  | O'odham, Upper | hand    | "pata     | 1
  1  | =Hua           | hand    | +pata     | 1
  3  | Caf\u00e9      | hand    | PATA      | -1
  4  | Cafe\u0301     | foot    | t\u00e3   | 0
  5  | =Hua           | foot    | ta\u0303  | 0
  6  | O'odham, Upper | foot    | t\u0430
  7  | =Hua           |         | kaᵐba     | 2
  8  | Caf\u00e9      | eye     | t͡ʃa˥˩     | 3
  9  | =Hua           | eye     | t͜ʃa55     | 3
  10 | O'odham, Upper | eye     | ʧá        | 3
  11 | O'odham, Upper | eye     | ʧá        | 3
  12 | Caf\u00e9      | nose    | ☃☂        | 4`;

describe('a list with every oddity', () => {
  it('keeps each row as it was written', async () => {
    const { wordlist, problems } = await readTable(ODD);
    expect(cellsIn(wordlist, 'form').join(' ')).toBe(
      '"pata +pata PATA t\u00e3 ta\u0303 t\u0430 kaᵐba t͡ʃa˥˩ t͜ʃa55 ʧá ʧá ☃☂',
    );
    expect(languagesOf(wordlist).labels).toEqual(["O'odham, Upper", '=Hua', 'Caf\u00e9']);
    expect(cellsIn(wordlist, 'id').slice(0, 3)).toEqual(['1', '13', '3']);
    expect(cellsOf(wordlist.forms, 'ORIGINAL_ID')[1]).toBe('1');
    expect(problems.map(({ kind, place, forms }) => [kind, place?.line, forms])).toEqual([
      ['short-row', 7, ['6']],
      ['repeated-id', 3, ['13']],
      ['name-encoding', undefined, []],
    ]);
  });

  it('leaves 0 unjudged and a loan apart', async () => {
    const sets = setsOf((await readTable(ODD)).wordlist);
    expect(sets).toContain('Caf\u00e9 hand PATA');
    expect(sets).toContain('=Hua hand +pata, O\'odham, Upper hand "pata');
    expect(sets.join()).not.toContain('foot');
  });

  it('finds the sounds, and lists what needs a person', async () => {
    const { wordlist } = await readTable(ODD);
    const sounds = (row: number) => segmentsAt(wordlist, row).join(' ').normalize('NFC');
    expect([1, 2, 3, 4, 6, 7, 8].map(sounds)).toEqual([
      'p a t a',
      'p a t a',
      't ã',
      't ã',
      'k a ᵐb a',
      't͡ʃ a ˥˩',
      't͜ʃ a ⁵⁵',
    ]);
    const rowsOf = (kind: RegExp) =>
      findProblems(wordlist).flatMap((problem) => (kind.test(problem.kind) ? problem.forms : []));
    expect(rowsOf(/concept/)).toContain('7');
    expect(rowsOf(/look-alike/)).toContain('6');
    expect(rowsOf(/duplicate/)).toContain('11');
    expect(rowsOf(/unknown/)).toContain('12');
  });

  it.each(['cognates', 'align', 'tree', 'convert --to nexus', 'convert --to beast'])(
    'goes through etymon %s',
    (command) => {
      const path = scratch({ 'odd.tsv': tsvOf(ODD) });
      const { status, stdout, stderr } = etymon(...command.split(' '), path('odd.tsv'));
      expect([status, stderr]).toEqual([0, expect.stringContaining('line 3: The ID 1 was used')]);
      expect(stdout).toContain('Hua');
    },
  );
});

describe('LingPy’s and EDICTOR’s files', () => {
  it('are read past their notes, with the cognate column that they name', async () => {
    const reading = await readTable(`
      # Wordlist
      @author: A, B
      <dst>
      1 | A | hand | pa
      </dst>
      id | taxon | gloss | ipa | cogid | lexstatid
      #
      1  | A     | hand  | pa  | 1     | 7
      #@formatter=LEXSTATID`);
    expect([reading.wordlist.forms.size, reading.problems]).toEqual([1, []]);
    expect(cellsIn(reading.wordlist, 'cognates')).toEqual(['7']);
  });

  it('give their facts to the table of languages', async () => {
    const { wordlist } = await readFile('example.tsv', readFileSync('public/example.tsv'));
    const facts = ['GLOTTOCODE', 'SUBGROUP', 'LATITUDE', 'LONGITUDE'];
    expect(wordlist.languages.size).toBe(12);
    expect(facts.map((fact) => factsOf(wordlist.languages, fact)('English'))).toEqual([
      'stan1293',
      'Germanic',
      '52.5',
      '-1.5',
    ]);
  });
});

describe('text that is not UTF-8', () => {
  const words = 'tête été forêt à là où ça être fenêtre mère père'.split(' ');
  const text = `Language;Gloss;Form\n${words.map((word, at) => `Français;${at};${word}\n`).join('')}`;

  it('is read, and the guess is named', async () => {
    const reading = await readFile('a.csv', Buffer.from(text, 'latin1'));
    expect(cellsIn(reading.wordlist, 'form')).toEqual(words);
    expect(kindsOf(reading)).toEqual(['uncertain-layout']);
    const told = await readFile('a.csv', Buffer.from(text, 'latin1'), { encoding: 'windows-1252' });
    expect(told.problems).toEqual([]);
  });

  it('is refused at its line, if the rest is UTF-8', async () => {
    const bytes = Buffer.concat([Buffer.from(text), Buffer.from('A;b;\xe9\n', 'latin1')]);
    await expect(readFile('a.csv', bytes)).rejects.toThrow(/line 13: .*utf-8/);
  });
});

describe('what is no wordlist', () => {
  const noise = Uint8Array.from({ length: 3000 }, (_, at) => (at * at * 31 + at) % 251);

  it.each([
    ['', /is empty/],
    [' \n,,,\n', /is empty/],
    [noise, /binary/],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13), /binary/],
    [
      Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, ...noise),
      /cannot be read as a workbook/,
    ],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0), /zip is damaged/],
    [zipSync({ 'photo.jpg': noise, 'talk.pdf': noise }), /no wordlist among photo.jpg/],
    ['<!DOCTYPE html><p>a,b', /web page/],
    ['Dear colleague,\nthank you for the words.\n', /not a wordlist/],
    ['date,amount,payee\n2020-01-02,12.50,Shop\n2020-01-03,7.25,Cafe\n', /not a wordlist/],
    ['DOCULECT\tCONCEPT\tIPA\n', /no row below/],
    ['Language,Concept,Form\nA,hand,"pa\nB,hand,"pa, ba"x\n', /line 2: A cell opens with "/],
    ['(a,b);', /holds trees/],
  ])('has its cause named (%#)', async (content, cause) => {
    const error = await readFile('a.txt', content).catch((thrown) => thrown);
    expect([error.name, error.message]).toEqual(['DataError', expect.stringMatching(cause)]);
  });
});

describe('limits', () => {
  it('refuse a file by its size alone', async () => {
    const bytes = { length: LIMITS.fileBytes + 1 } as Uint8Array;
    await expect(readInput([{ name: 'a.tsv', bytes }])).rejects.toThrow('500,000,000 bytes');
  });

  it.each(['words.tsv', '[Content_Types].xml'])(
    'refuse a zip with a huge %s unopened',
    async (name) => {
      const zip = Buffer.from(zipSync({ [name]: new Uint8Array(600_000) }, { level: 0 }));
      zip.writeUInt32LE(LIMITS.unpackedBytes + 1, zip.lastIndexOf('PK\x01\x02') + 24);
      await expect(readFile('a.zip', zip)).rejects.toThrow('bytes once unpacked');
    },
  );

  it('refuse a long word at its place', async () => {
    const table = (length: number) => `DOCULECT|CONCEPT|IPA\nA|hand|${'a'.repeat(length)}`;
    expect((await readTable(table(LIMITS.wordLength))).wordlist.forms.size).toBe(1);
    await expect(readTable(table(LIMITS.wordLength + 1))).rejects.toThrow(
      /“hand” in A.*at most 500/,
    );
  });

  it('refuse a deep tree and a wide row', async () => {
    const deep = `${'('.repeat(LIMITS.treeDepth + 1)}a${')'.repeat(LIMITS.treeDepth + 1)};`;
    await expect(readInput(filesOf({ 'a.nwk': deep }))).rejects.toThrow('levels in a tree');
    await expect(readFile('a.csv', `${'a,'.repeat(LIMITS.columns)}a\nb`)).rejects.toThrow(
      'columns',
    );
  });
});

describe('etymon info', () => {
  it('takes the layout as flags, and exits with 2 on a column that is not there', () => {
    const path = scratch({ 'a.csv': 'x,y,z\nA,hand,pa\nB,hand,ba\n' })('a.csv');
    const flags = ['--language-column=x', '--concept-column=y', '--json'];
    const { stdout } = etymon('info', path, ...flags, '--form-column=z');
    expect(JSON.parse(stdout)).toMatchObject({
      languages: 2,
      concepts: 1,
      forms: 2,
      cognateSets: 0,
    });
    const { status, stderr } = etymon('info', path, ...flags, '--form-column=word');
    expect([status, stderr]).toEqual([2, expect.stringContaining('are x, y and z')]);
  });
});
