import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { codeBinary } from '../../src/core/bayesian/model/binary-coding.ts';
import { readNexus, readNexusTrees } from '../../src/core/formats/nexus/read.ts';
import { writeNexus } from '../../src/core/formats/nexus/write.ts';
import { flatten, leafNames } from '../../src/core/trees/flat.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';
import { scratch } from '../support/cli.ts';
import { dataPath, lacksData, lacksProgram } from '../support/outside.ts';
import { runMrBayes } from '../support/programs.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { awkward } from './samples.ts';

const tips = (text: string) => readNexusTrees(text).map(({ tree }) => leafNames(flatten(tree)));
const data = (format: string, rows: string, size = 'ntax=2 nchar=3') =>
  `#nexus\nbegin data; dimensions ${size};\nformat ${format};\nmatrix\n${rows};\nend;`;

function features(text: string) {
  const reading = readNexus(text);
  if (reading.kind !== 'wordlist') throw new Error('No matrix was read.');
  return reading.wordlist;
}

function cells(text: string) {
  const [languages, concepts, values] = (['language', 'concept', 'form'] as const).map((role) =>
    cellsIn(features(text), role),
  );
  return values.map((value, row) => `${languages[row]}:${concepts[row]}=${value}`).join(' ');
}

describe('NEXUS trees', () => {
  const start =
    "#NEXUS\nbegin trees;\ntranslate 1 'O''odham (P)', 2 b-c,\n3 d;\ntree one [&lnP=-1] = [&R] ((1,2),3);\n";

  it('translates tips, by a table or by the list of taxa', () => {
    expect(tips(`${start}end;`)).toEqual([["O'odham (P)", 'b-c', 'd']]);
    expect(
      tips('#NEXUS begin taxa; taxlabels x y z; end; BEGIN TREES; TREE * t=(3,(1,y));'),
    ).toEqual([['z', 'x', 'y']]);
  });

  it('gives the whole trees of a file that stops anywhere, and says so', () => {
    const second = 'tree two = ((1[&rate={1,2}]:1.5E-3,3):1,2):0';
    for (let length = 6; length < second.indexOf(',2):'); length++) {
      const reading = readNexus(start + second.slice(0, length));
      expect(reading).toMatchObject({ trees: [{}], problems: [{ kind: 'unfinished-file' }] });
    }
  });

  it('refuses a fault in the middle, with its line', () => {
    expect(() => readNexus(`${start}tree two = ((1,2),3;\nend;`, 'a.nex')).toThrow(
      /^a.nex, line 6/,
    );
    expect(() => readNexus('#NEXUS begin taxa; end;')).toThrow(/no character matrix and no tree/);
  });
});

describe('NEXUS matrices', () => {
  it('reads plain, wrapped and interleaved rows alike', () => {
    const expected = 'a b:1=0 a b:2=1 c:1=1 c:2=1 c:3=0';
    expect(cells(data('missing=N', "'a b' 01N\nc 110"))).toBe(expected);
    expect(cells(data('gap=-', "'a b' 0 1\n -\nc 1[x]10\r\n"))).toBe(expected);
    expect(cells(data('interleave matchchar=.', "'a b' 01 [x]\nc 1.\n\n'a b' ?\nc 0\n"))).toBe(
      expected,
    );
  });

  it('reads polymorphic and uncertain states, and the names of characters', () => {
    const text = data(
      'symbols="0 1 2"; charstatelabels 1 hand / a b, 3 \'big toe\'',
      'a (0,2){01}?\nb ??1',
    );
    expect(cells(text)).toBe('a:hand=0 a:hand=2 a:2=? b:big toe=1');
  });

  it.each([
    [data('', 'a 0101\nb 010'), /row of a does not have the 3/],
    [data('', 'a 010\nb 01'), /row of b has 2 characters/],
    [data('', 'a 01\nbb 010'), /row of a/],
    [data('', 'a 010'), /1 row, but NTAX is 2/],
    [data('', 'a 010\na 010'), /two rows/],
    [data('transpose', 'a 010'), /TRANSPOSE/],
    [data('', 'a 0', 'nchar=99999999999'), /at most/],
  ])('names the fault of a matrix: %#', (text, message) => {
    expect(() => readNexus(text)).toThrow(message);
  });

  it.each(['mrbayes', 'beauti'] as const)(
    'reads back the blocks that it writes for %s',
    (preset) => {
      const matrix = codeBinary(awkward);
      const again = codeBinary(features(writeNexus(matrix, preset, ['a ] b; [ c'])));
      expect(again.blocks.map(({ rows }) => rows)).toEqual(matrix.blocks.map(({ rows }) => rows));
    },
  );

  it('writes for each program what it needs, and no more', () => {
    const matrix = codeBinary(wordlistOf('DOCULECT|CONCEPT|COGID\nA|x|1\nB é|x|2\nA|y|3'));
    expect(writeNexus(matrix, 'beauti')).toMatch(
      /A {4}01001\nB_e {2}001\?\?\n[^]*x = 1-3;\n {2}CHARSET y = 4-5;/,
    );
    expect(writeNexus(matrix, 'splitstree')).toMatch(
      /B_e = B é\][^]*A {4}101\nB_e {2}01\?\n {2};\nEND;\n$/,
    );
  });
});

describe.skipIf(lacksData())('real NEXUS files', () => {
  const text = (name: string) => readFileSync(dataPath('formats/trees', name), 'utf8');

  it('gives the tips and characters that they have', () => {
    expect(tips(text('chang.trees'))).toEqual([expect.objectContaining({ length: 52 })]);
    expect(tips(text('chang.trees'))[0]).toContain('Ancient_Greek');
    expect(tips(text('beast-10.trees'))[0].toSorted().join('')).toBe('ABCDEFGHIJ');
    expect(readNexusTrees(text('glottolog.trees'))[0].tree.children[0].name).toBe('abun1252');
    expect(features(text('edictor.nex')).forms.size).toBe(3 * 4);
  });
});

describe.skipIf(lacksProgram('mb'))('real MrBayes', () => {
  it('runs the export, and its trees are read back', () => {
    const { output, trees } = runMrBayes(scratch()(), writeNexus(codeBinary(awkward), 'mrbayes'));
    expect(output).toMatch(/7 taxa and 11 characters/);
    expect(output).toMatch(/Coding\s+= No ?absence ?sites/i);
    expect(tips(trees)).toHaveLength(5);
    expect(tips(trees)[4]).toContain('Old_Norse');
  });

  it('takes names that begin alike or are its own words, and very long rows', () => {
    const languages = [
      'Greek',
      'greek',
      'Gr',
      'End',
      'Matrix',
      '12',
      'x'.repeat(200),
      'Begin',
      'Data',
    ];
    const concepts = [
      'all',
      'a',
      'al',
      'constant',
      'informative',
      'excluded',
      'included',
      'missambig',
      'Greek',
      '1',
      'end',
      'charset',
    ];
    const rows = concepts.flatMap((concept) =>
      languages.map((language, at) => `${language}|${concept}|${1 + (at % 3)}`),
    );
    const matrix = codeBinary(wordlistOf(`DOCULECT|CONCEPT|COGID\n${rows.join('\n')}`));
    const long = {
      name: 'long',
      characters: Array(101_000).fill('x'),
      rows: languages.map((_, at) => String(at % 2).repeat(101_000)),
    };
    const { output } = runMrBayes(
      scratch()(),
      writeNexus({ ...matrix, blocks: [...matrix.blocks, long] }, 'mrbayes'),
      50,
    );
    expect(output).toMatch(/9 taxa and 101036 characters/);
  });
});
