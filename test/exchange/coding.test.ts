import { describe, expect, it } from 'vitest';
import { codeBinary, withAscertainment } from '../../src/core/bayesian/model/binary-coding.ts';
import { runContext } from '../../src/core/run/context.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { awkward } from './samples.ts';

describe('binary coding', () => {
  it('gives synonyms several 1s, and never takes an unjudged word for absence', () => {
    const [hand, all] = codeBinary(awkward).blocks;
    expect(hand.rows).toEqual(['1000', '1100', '0100', '0100', '0010', '0001', '0001']);
    expect(all.rows).toEqual(['100', '100', '?1?', '010', '???', '001', '???']);
    expect(
      withAscertainment(all)
        .rows.map((row) => row[0])
        .join(''),
    ).toBe('0000?0?');
  });

  it.each([
    ['separate', '1000 0100 0010 0010 1000 ???? 0001'],
    ['unique', '10000 01000 00100 00100 00010 ????? 00001'],
    ['cognate', '100 010 100 100 100 ??? 001'],
    ['missing', '??? 100 010 010 ??? ??? 001'],
    ['absent', '000 100 010 010 000 ??? 001'],
  ] as const)('codes loans as %s', (loans, rows) => {
    expect(codeBinary(awkward, { loans }).blocks[2].rows.join(' ')).toBe(rows);
  });

  it('takes loans from the loan column too, and morphemes from a partial column', () => {
    const marked = wordlistOf('DOCULECT|CONCEPT|COGID|LOAN\nA|x|1|\nB|x|1|true\nC|x|1|false');
    expect(codeBinary(marked).blocks[0].rows).toEqual(['10', '01', '10']);
    const partial = wordlistOf('DOCULECT|CONCEPT|COGIDS\nA|x|1 2\nB|x|2 0\nC|x|3');
    expect(codeBinary(partial).blocks[0].rows).toEqual(['110', '?1?', '001']);
  });

  it('gives each value of a feature a column, unless all features are binary', () => {
    const features = (rows: string) => ({
      ...wordlistOf(`DOCULECT|CONCEPT|IPA\n${rows}`),
      kind: 'features' as const,
    });
    expect(codeBinary(features('A|order|SOV\nB|order|SVO\nC|order|?')).blocks[0].rows).toEqual([
      '10',
      '01',
      '??',
    ]);
    const binary = codeBinary(features('A|f|1\nB|f|0\nA|g|0\nB|g|0\nB|h|1'));
    expect(binary.blocks).toEqual([
      { name: 'features', characters: ['f', 'h'], rows: ['1?', '01'] },
    ]);
  });

  it('says what it leaves out', () => {
    const warnings: string[] = [];
    const wordlist = wordlistOf('DOCULECT|CONCEPT|COGID\nA|x|1\nB|x|0\nA|y|\nA||2');
    codeBinary(wordlist, {}, runContext({ onWarning: (each) => warnings.push(each) }));
    expect(warnings.join('\n')).toMatch(/: 1 form.\n.*nothing to code: y.\n.*arbitrary: B./);
  });
});
