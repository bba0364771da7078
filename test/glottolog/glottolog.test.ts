import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAsjp } from '../../src/core/formats/asjp.ts';
import { writeNewick } from '../../src/core/formats/newick.ts';
import {
  indexOf,
  isGenealogical,
  lineageOf,
  searchLanguoids,
} from '../../src/core/glottolog/catalogue.ts';
import { classificationTree } from '../../src/core/glottolog/classification.ts';
import { withMatches, withSettled } from '../../src/core/glottolog/facts.ts';
import { matchLanguages } from '../../src/core/glottolog/match.ts';
import { readGlottolog } from '../../src/core/glottolog/read.ts';
import { selectLanguages } from '../../src/core/glottolog/select.ts';
import { unflatten } from '../../src/core/trees/flat.ts';
import { withFacts } from '../../src/core/wordlist/facts.ts';
import { cellsOf, EMPTY_TABLE, tableFromRows, type Table } from '../../src/core/wordlist/table.ts';
import { factsOf } from '../../src/core/wordlist/wordlist.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { splitsOf, treeOf } from '../trees/support.ts';
import { filesOf, OLD_RELEASE, RELEASE } from './release.ts';

const glottolog = readGlottolog(filesOf(RELEASE));

function tableOf(...lines: string[]) {
  const [header, ...rows] = lines.map((line) => line.split('|'));
  return tableFromRows(header, rows);
}

const matched = (table: Table, names = cellsOf(table, 'NAME'), release = glottolog) =>
  withMatches(table, matchLanguages(names, table, release), release);
const rowOf = (table: Table, name: string, ...columns: string[]) =>
  columns.map((column) => factsOf(table, column)(name));
const codesOf = (names: string[], table = EMPTY_TABLE) =>
  matchLanguages(names, table, glottolog).map(
    ({ languoid, by }) => languoid && `${languoid.glottocode} ${by}`,
  );

describe('reading', () => {
  test('both layouts give the same facts', () => {
    const names = ['Amba', 'Hill Amba', 'Cela', 'Tongo (East)', 'Hand Talk'];
    const old = readGlottolog(filesOf(OLD_RELEASE));
    expect(matched(EMPTY_TABLE, names, old)).toEqual(matched(EMPTY_TABLE, names));
  });

  test('a table saved again by a spreadsheet reads the same', () => {
    const saved = `\ufeff${RELEASE['languages.csv'].replaceAll(',', ';').replaceAll('.5', ',5').replaceAll('\n', '\r\n')}\r\n`;
    const files = {
      'languages (1).csv': saved,
      'classification.nex': RELEASE['classification.nex'],
    };
    expect(readGlottolog(filesOf(files))).toEqual(glottolog);
  });

  test.each([
    [{ 'languages.csv': RELEASE['languages.csv'] }, /needs two files/],
    [{ ...RELEASE, ...OLD_RELEASE }, /one release/],
    [{ ...RELEASE, 'languages.csv': 'ID,Name\n1,Amba\n' }, /no column glottocode/],
    [{ ...RELEASE, 'classification.nex': '(zzzz9999,amba1234)rive1234;' }, /zzzz9999 is not in/],
    [{ ...RELEASE, 'classification.nex': '(a,b);' }, /has no Glottocode/],
  ])('says what is wrong with other files (%#)', (files, cause) => {
    expect(() => readGlottolog(filesOf(files))).toThrow(cause);
  });
});

describe('matching', () => {
  test('goes by Glottocode, then ISO code, then name', () => {
    const table = tableOf('NAME|GLOTTOCODE|ISO', 'Amba| BORO1234 |qac', 'Boro|gone1234|QAC');
    expect(codesOf(['Amba', 'Boro', 'HILL_AMBA', 'qab', 'cela1234'], table)).toEqual([
      'boro1234 glottocode',
      'cela1234 iso',
      'hill1234 name',
      'boro1234 iso',
      'cela1234 glottocode',
    ]);
  });

  test('leaves namesakes and families open, unless the location decides', () => {
    expect(codesOf(['Tongo', 'Riverine', 'Nowhere'])).toEqual([undefined, undefined, undefined]);
    expect(matchLanguages(['Tongo'], EMPTY_TABLE, glottolog)[0].candidates).toHaveLength(2);
    const located = tableOf('NAME|LATITUDE|LONGITUDE', 'Tongo|-8|149', 'Boro|60|100');
    expect(codesOf(['Tongo', 'Boro'], located)).toEqual(['tong1235 name', undefined]);
  });

  test('a search puts exact names and languages first', () => {
    const found = searchLanguoids(glottolog, 'amba', 5);
    expect(found.map(({ name }) => name)).toEqual(['Ambá', 'Hill Amba']);
  });
});

describe('the language table', () => {
  const FACTS = ['FAMILY', 'MACROAREA', 'LATITUDE', 'LONGITUDE', 'GLOTTOLOG_PATH'];

  test('a dialect takes its place from its language; an isolate is its own family; a sign language has none', () => {
    const table = matched(EMPTY_TABLE, ['Hill Amba', 'Tongo (East)', 'Hand Talk']);
    expect(rowOf(table, 'Hill Amba', ...FACTS)).toEqual([
      'Riverine',
      'Africa',
      '1.5',
      '2.5',
      'Riverine > Upper > Ambá > Hill Amba',
    ]);
    expect(rowOf(table, 'Tongo (East)', 'FAMILY')).toEqual(['Tongo (East)']);
    expect(rowOf(table, 'Hand Talk', ...FACTS)).toEqual(['', 'Eurasia', '50', '10', '']);
    expect(matched(table)).toBe(table);
  });

  test("the user's cells stay, and their name for a family is used for its other members", () => {
    const table = matched(tableOf('NAME|FAMILY|LATITUDE', 'Amba|RIV|2', 'Boro||'));
    expect(rowOf(table, 'Amba', ...FACTS.slice(0, 4))).toEqual(['RIV', 'Africa', '2', '']);
    expect(rowOf(table, 'Boro', ...FACTS.slice(0, 4))).toEqual(['RIV', 'Africa', '3', '4']);
  });

  test('a new match renews what was filled in, but not what was edited since', () => {
    const edited = withFacts(matched(EMPTY_TABLE, ['Boro']), 'MACROAREA', [['Boro', 'Mine']]);
    const settled = withSettled(['Boro'], edited, glottolog, ['Boro', 'tong1235']);
    expect(rowOf(settled, 'Boro', 'GLOTTOCODE', 'GLOTTOCODE_BY', ...FACTS.slice(0, 3))).toEqual([
      'tong1235',
      'person',
      'Tongo (East)',
      'Mine',
      '-9',
    ]);
    const none = matched(withSettled(['Boro'], settled, glottolog, ['Boro', '']));
    expect(rowOf(none, 'Boro', 'GLOTTOCODE', ...FACTS)).toEqual(['', '', 'Mine', '', '', '']);
  });

  test('gives a classification, and selects by family and area', () => {
    const names = ['Amba', 'Hill Amba', 'Boro', 'Cela', 'Tongo (East)', 'Hand Talk'];
    const table = matched(EMPTY_TABLE, names);
    expect(writeNewick(unflatten(classificationTree(names, table)))).toBe(
      "((((Amba,'Hill Amba')Ambá,Boro)Upper,Cela)Riverine,'Tongo (East)');",
    );
    expect(selectLanguages(names, table, { family: ['upper'] })).toEqual(names.slice(0, 3));
    expect(selectLanguages(names, table, { area: ['Papunesia', 'Eurasia'] })).toEqual(
      names.slice(4),
    );
    expect(() => selectLanguages(names, table, { family: ['Rivers'] })).toThrow(/has Riverine/);
    expect(() => selectLanguages(names, table, { family: ['Upper'], area: ['Eurasia'] })).toThrow(
      /both/,
    );
    expect(() => selectLanguages(names, EMPTY_TABLE, { area: ['Africa'] })).toThrow(
      /Glottolog first/,
    );
  });
});

describe.skipIf(lacksData())('public data', () => {
  const fileAt = (...parts: string[]) => ({
    name: parts.join('/'),
    bytes: readFileSync(dataPath(...parts)),
  });
  const release = (name: string) =>
    readGlottolog(
      readdirSync(dataPath('glottolog', name)).map((file) => fileAt('glottolog', name, file)),
    );

  test.each([
    ['5.1', 247 + 183],
    ['4.0', 421],
  ])('Glottolog %s has its %i top-level groups', (name, tops) => {
    const real = release(name);
    expect(
      real.languoids.filter((each) => each.parent === '' && !each.isUnclassified),
    ).toHaveLength(tops);
    const [signed, isolate] = ['ise', 'eus'].map((iso) =>
      lineageOf(real, indexOf(real).byIso.get(iso)!),
    );
    expect([signed, isolate].map(isGenealogical)).toEqual([false, true]);
    const lineage = lineageOf(real, indexOf(real).byIso.get('eng')!).map((each) => each.name);
    expect([lineage[0], lineage.at(-1)]).toEqual(['Indo-European', 'English']);
    expect(lineage).toContain('Germanic');
  });

  test("ASJP's own classification gives the expert trees", () => {
    const { languages } = readAsjp(fileAt('asjp', 'listss18.txt')).wordlist;
    const standard = String(fileAt('asjp', 'standard-selection.txt').bytes).trim().split(/\s+/);
    for (const family of ['Mayan', 'Pama-Nyungan', 'Indo-European']) {
      const names = selectLanguages(standard, languages, { family: [family] });
      const expert = treeOf(String(fileAt('asjp', 'expert-trees', `${family}.nwk`).bytes));
      expect(splitsOf(classificationTree(names, languages))).toEqual(splitsOf(expert));
    }
  });
});
