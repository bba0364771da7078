import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { isCldf, readCldf } from '../../src/core/formats/cldf/read.ts';
import { TERMS } from '../../src/core/formats/cldf/terms.ts';
import { judgementsOf } from '../../src/core/wordlist/judgements.ts';
import { cellsOf } from '../../src/core/wordlist/table.ts';
import { cellsIn, conceptsOf, languagesOf } from '../../src/core/wordlist/wordlist.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { filesOf, folderFiles } from './samples.ts';

const FORMS =
  'ID,Language_ID,Parameter_ID,Form,Segments,Loan\na,l1,p,hantʃu,h a n t + ʃ u,\nb,l2,p,ʃu,ʃ u,true\nc,l3,p,ko,k o,true\n';
const read = (files: Parameters<typeof filesOf>[0]) =>
  readCldf(filesOf({ 'forms.csv': FORMS, ...files }));
const judged = (rows: string, header = '') =>
  read({ 'cognates.csv': `Form_ID,Cognateset_ID${header}\n${rows}` });
const column = (name: string, term: string, rest = {}) => ({
  name,
  propertyUrl: TERMS + term,
  ...rest,
});
const metadata = (url: string, columns: object[], dialect = {}) =>
  JSON.stringify({
    'dc:conformsTo': `${TERMS}Wordlist`,
    dialect,
    tables: [{ url, 'dc:conformsTo': `${TERMS}FormTable`, tableSchema: { columns } }],
  });

describe('CLDF', () => {
  it('finds columns by their terms, and follows the dialect', () => {
    const columns = [
      column('nr', 'id'),
      column('lect', 'languageReference', { titles: { de: 'Sprache' } }),
      column('meaning', 'parameterReference', { default: 'hand' }),
      column('word', 'form'),
      column('sounds', 'segments', { separator: '|', null: ['NA'] }),
      column('set', 'cognatesetReference'),
    ];
    const dialect = {
      delimiter: ';',
      encoding: 'latin1',
      skipRows: 1,
      commentPrefix: '%',
      quoteChar: "'",
    };
    const text =
      "A title\nword;Sprache;nr;meaning;sounds;set\n% no row\n'hä;nd';de;1;;h|ä;x\n\nfot;en;2;foot;NA;\n";
    const files = {
      'd/any.json': metadata('./t/w.txt', columns, dialect),
      'd/t/w.txt': Buffer.from(text, 'latin1'),
    };
    const { forms } = readCldf(filesOf(files)).wordlist;
    expect(forms.columns.map(({ name, cells }) => `${name}=${cells.join('/')}`).join(' ')).toBe(
      'ID=1/2 DOCULECT=de/en CONCEPT=hand/foot FORM=hä;nd/fot TOKENS=h ä/ COGID=1/',
    );
  });

  it('reads a zipped table, and names one that is missing', () => {
    const files = { 'm.json': metadata('forms.csv', []) };
    expect(
      readCldf(filesOf({ ...files, 'forms.csv.zip': zipSync({ 'forms.csv': strToU8(FORMS) }) }))
        .wordlist.forms.size,
    ).toBe(3);
    expect(() => readCldf(filesOf(files))).toThrow(/lists forms.csv, which is not here/);
  });

  it('keeps languages of one name apart', () => {
    const { wordlist } = read({
      'languages.csv': 'ID,Name,Glottocode\nl1,Thai,thai1261\nl2,Thai,',
    });
    expect(languagesOf(wordlist).labels).toEqual(['Thai (l1)', 'Thai (l2)', 'l3']);
    expect(cellsOf(wordlist.languages, 'GLOTTOCODE')).toEqual(['thai1261', '']);
  });

  it('signs a set of loans, and leaves a loan among inherited words in its set, marked', () => {
    const { wordlist } = judged('a,x\nb,x\nc,y\na,z');
    expect(cellsIn(wordlist, 'cognates')).toEqual(['1 3', '1', '-2']);
    expect(cellsOf(wordlist.forms, 'LOAN')).toEqual(['', 'true', '']);
    expect(cellsOf(wordlist.cognateSets, 'NAME')).toEqual(['x', 'y', 'z']);
  });

  it.each([
    ['morphemes', ',Segment_Slice', 'a,7,2\na,5,1\nb,7,1'],
    ['segments', ',Segment_Slice', 'a,7,6:7\na,5,1:4\nb,7,1:2'],
    ['morphemes, with none for a whole word', ',Morpheme_Index', 'a,7,2\na,5,1\nb,7,'],
    ['nonsense', ',Morpheme_Index', 'a,5,505\na,7,507\nb,7,507'],
  ])('reads slices that count %s', (_, header, rows) => {
    expect(judged(rows, header).wordlist.roles.cognates).toBeUndefined();
    expect(cellsIn(judged(rows, header).wordlist, 'partial')).toEqual(['5 7', '7', '']);
  });

  it('takes slices that all cover their words for plain cognates, and fills in unjudged morphemes', () => {
    expect(cellsIn(judged('a,1,1:7\nb,1,1:2', ',Segment_Slice').wordlist, 'cognates')).toEqual([
      '1',
      '1',
      '',
    ]);
    const { wordlist } = judged('a,1,1,h a n t -', ',Segment_Slice,Alignment');
    expect([cellsIn(wordlist, 'partial')[0], cellsIn(wordlist, 'alignment')[0]]).toEqual([
      '1 0',
      'h a n t - + ʃ u',
    ]);
  });

  it('reports repeated IDs and judgements of no form', () => {
    const { wordlist, problems } = read({
      'forms.csv': `${FORMS}a,l4,p,x,,\n`,
      'cognates.csv': 'Form_ID,Cognateset_ID\nz,1',
    });
    expect(cellsIn(wordlist, 'id')).toEqual(['a', 'b', 'c', 'a_2']);
    expect(problems.map(({ kind }) => kind)).toEqual(['repeated-id', 'unknown-form']);
  });

  it('refuses what it would misread', () => {
    expect(() => read({ 'forms.csv': `${FORMS}d,l1,p,a, b,a b,true` })).toThrow(
      /more cells than the header, first "d"/,
    );
    expect(() => read({ 'm.json': metadata('forms.csv', []).slice(0, -3) })).toThrow(
      /m.json: .* not valid JSON/,
    );
    expect(() =>
      read({ 'm.json': metadata('forms.csv', []), 'forms.csv': 'ID,Form\n1,a' }),
    ).toThrow(/usually Language_ID/);
    expect(isCldf(filesOf({ 'forms.csv': FORMS.replaceAll(',', ';'), 'package.json': '{}' }))).toBe(
      false,
    );
  });
});

describe.skipIf(lacksData())('published datasets', () => {
  // Counted by pycldf. Sets are those of words and of morphemes together.
  it.each([
    ['cldf/birchallchapacuran', 10, 125, 1037, 285],
    ['cldf/utoaztecan', 46, 121, 5813, 1370],
    ['cldf/liusinitic', 19, 203, 4302, 832],
    ['cldf/iecor', 160, 170, 25_731, 4981],
    ['formats/cldf/burmish', 8, 240, 1825, 1539],
    ['formats/cldf/metadata-free', 10, 125, 1037, 0],
    ['formats/cldf/wals-1a', 563, 1, 563, 0],
  ])('counts %s', (folder, ...counts) => {
    const { wordlist } = readCldf(folderFiles(dataPath(folder)));
    const { cognates, partial } = wordlist.roles;
    const sets = [cognates, partial].flatMap((name) =>
      name ? judgementsOf(wordlist, name).labels : [],
    );
    expect([
      languagesOf(wordlist).labels.length,
      conceptsOf(wordlist).labels.length,
      wordlist.forms.size,
      sets.length,
    ]).toEqual(counts);
  });

  it('reads trees from Newick and from zipped NEXUS', () => {
    const { trees } = readCldf(folderFiles(dataPath('formats/cldf/with-trees'))).wordlist;
    expect(trees.map(({ newick }) => newick.replace(/'Language (\d)'/g, 'l$1'))).toEqual([
      '((l1,l2),l3,l4);',
      '((l1,l2)l3,l4);',
    ]);
  });
});
