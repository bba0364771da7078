import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distanceAt, matrixFrom } from '../../src/core/distances/matrix.ts';
import { writeDistances } from '../../src/core/distances/write.ts';
import { plainLabels } from '../../src/core/formats/names.ts';
import { isDistances, readDistances, writePhylip } from '../../src/core/formats/phylip.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { filesOf } from './samples.ts';

const fileOf = (content: string | Uint8Array) => filesOf({ 'a.dst': content })[0];
const read = (content: string | Uint8Array) => readDistances(fileOf(content));

describe('distance matrices', () => {
  const expected = {
    names: ['Old Norse', 'Dialect 2', 'Portuguese'],
    values: Float32Array.of(0.5, 0.25, 1),
  };

  it.each([
    ['strict', '    3\nOld Norse 0.0 0.5 0.25\nDialect 2 0.5 0.0 1.0\nPortuguese0.25 1.0 0.0\n'],
    [
      'with tabs and a mark',
      '\ufeff3\r\n\r\nOld Norse\t0\t5e-1\t.25\r\nDialect 2\t0,5\t0\t1\r\nPortuguese\t0.25\t1\t0',
    ],
    ['lower', '3\nOld Norse\nDialect 2 0.5\nPortuguese 0.25 1\n'],
    ['lower with zeros', '3\nOld Norse 0\nDialect 2 0.5 0\nPortuguese 0.25 1 0\n'],
    ['upper', '3\rOld Norse 0.5 0.25\rDialect 2 1\rPortuguese\r'],
    ['wrapped', '3\nOld Norse 0 0.5\n 0.25\nDialect 2 0.5 0\n 1\nPortuguese 0.25 1\n 0\n'],
    [
      'wrapped without indent',
      '3\nOld Norse 0 0.5\n0.25\nDialect 2 0.5 0\n1\nPortuguese\n0.25 1 0\n',
    ],
    [
      'a table',
      '\tOld Norse\tDialect 2\tPortuguese\nOld Norse\t0\t0.5\t0.25\nDialect 2\t0.5\t0\t1\nPortuguese\t0.25\t1\t0\n',
    ],
    [
      'half a table',
      'Name;Old Norse;Dialect 2;Portuguese\nOld Norse;;;\nDialect 2;0,5;;\n;;;\nPortuguese;0,25;1;\n',
    ],
    [
      "R's table",
      '"Old Norse","Dialect 2","Portuguese"\n"Old Norse",0,0.5,0.25\n"Dialect 2",0.5,0,1\n"Portuguese",0.25,1,0',
    ],
  ])('reads %s', (_, text) => {
    expect(isDistances(fileOf(text))).toBe(true);
    expect(read(text)).toEqual(expected);
  });

  it.each([
    ['3\na 0 1 2\nb 1 0 3\n', /3 taxa, but 2 lines/],
    ['3\na 0 1 2\nb 1 0\nc 2 3 0', /line 3: Expected a name and 3 distances/],
    ['2\na 0 0.1 0.2\nb 0.1 0 0.3', /Expected a name and 2 distances/],
    ['2\na 0 0.1\nb 0.2 0', /b to a is 0.2, but 0.1 the other way/],
    ['2\na 1 0.1\nb 0.1 1', /not similarities/],
    ['2\na 0 1\na 1 0', /both named "a"/],
    [',a,b\na,0,x\nb,1,0', /line 2, column b: "x"/],
  ])('names the fault of %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('takes no wordlist for a matrix', () => {
    expect(isDistances(fileOf('ID\tDOCULECT\n1\ta\n2\tb'))).toBe(false);
    expect(isDistances(fileOf(',hand,foot\nhand,mano,x\nfoot,pie,y'))).toBe(false);
  });

  it('reads back what is written', async () => {
    const names = fc.uniqueArray(fc.stringMatching(/^[a-zé,'1=][a-z é,;'1]{0,14}[a-z1]$/), {
      minLength: 2,
      maxLength: 6,
    });
    await fc.assert(
      fc.property(names, (all) => {
        const matrix = matrixFrom(all, (row, column) => (row * 3 + column) / 16);
        expect(read([...writeDistances(matrix)].join(''))).toEqual(matrix);
        expect(read(writePhylip(matrix))).toEqual({
          ...matrix,
          names: plainLabels(all, 'language'),
        });
      }),
    );
  });

  it('keeps short names apart, and writes no missing distance as a number', () => {
    expect(
      plainLabels(['Portuguese A', 'Portuguese B', 'Portuguese'], 'x', { longest: 10 }),
    ).toEqual(['Portugue_2', 'Portugue_3', 'Portuguese']);
    expect(() => writePhylip({ ...expected, values: Float32Array.of(1, NaN, NaN) })).toThrow(
      /for Portuguese/,
    );
  });
});

describe.skipIf(lacksData())('real PHYLIP files', () => {
  it.each(['phylip_basic.dst', 'phylip_tabstop.dst'])('reads %s', (name) => {
    const matrix = read(readFileSync(dataPath('formats/distances', name)));
    expect(matrix.names).toEqual(['German', 'English', 'French', 'Norwegian']);
    expect(distanceAt(matrix, 0, 1)).toBeCloseTo(0.8);
  });
});
