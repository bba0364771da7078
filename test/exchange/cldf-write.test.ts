import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCldf } from '../../src/core/formats/cldf/read.ts';
import { writeCldf } from '../../src/core/formats/cldf/write.ts';
import { parseDelimited } from '../../src/core/formats/text.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { differences, hostileWordlist } from './round-trip.ts';
import { asInput, folderFiles } from './samples.ts';

const readBack = (wordlist) => readCldf(asInput(writeCldf(wordlist))).wordlist;

function written(wordlist, file: string) {
  const [header, ...rows] = parseDelimited(
    writeCldf(wordlist).find(({ name }) => name === file)?.content as string,
  );
  return (...columns: string[]) =>
    rows.map((row) => columns.map((name) => row[header.indexOf(name)]).join('|'));
}

describe('CLDF export', () => {
  it('records who made each judgement, with doubts and loans', () => {
    const judged = written(
      wordlistOf(`DOCULECT|CONCEPT|IPA|COGID|COGID_BY|COGID_DOUBT
        A|x|pa|1|person|yes
        B|x|pat|1|lexstat|
        C|x|pa|-1||
        D|x|ku|0|person|`),
      'cognates.csv',
    );
    expect(
      judged('Cognateset_ID', 'Review_Status', 'Cognate_Detection_Method', 'Doubt', 'Loan'),
    ).toEqual([
      '1|confirmed|expert|true|false',
      '1|proposed|lexstat|false|false',
      '1-loan|imported||false|true',
    ]);
  });

  it("keeps the user's alignments, and aligns the rest", () => {
    const judged = written(
      wordlistOf(`DOCULECT|CONCEPT|TOKENS|COGID|ALIGNMENT
        A|x|p a|1|- p a
        B|x|p a t|1|p a t
        A|y|k u|2|
        B|y|k u l|2|`),
      'cognates.csv',
    );
    expect(judged('Alignment')).toEqual(['- p a', 'p a t', 'k u -', 'k u l']);
    expect(judged('Alignment_Method').map(Boolean)).toEqual([false, false, true, true]);
  });

  it('gives each morpheme its segments, counting the boundary', () => {
    const judged = written(
      wordlistOf('DOCULECT|CONCEPT|TOKENS|COGIDS\nA|x|h a n t + ʃ uː|1 2\nB|x|a + ʃ u|0 2'),
      'cognates.csv',
    );
    expect(judged('Segment_Slice', 'Alignment')).toEqual(['1:4|h a n t', '6:7|ʃ uː', '3:4|ʃ u']);
  });

  it('gives a source outside the bibliography an entry, and takes Concepticon IDs from the rows', () => {
    const plain = wordlistOf(
      'DOCULECT|CONCEPT|IPA|REF|CONCEPTICON_ID\nA|hand|pa|KEY[1;2]; Li 1990: 4|1277',
    );
    const wordlist = {
      ...plain,
      roles: { ...plain.roles, source: 'REF' },
      bibliography: '@book{key,\n}',
    };
    expect(written(wordlist, 'forms.csv')('Source')).toEqual(['key[1,2];Li_1990_4']);
    expect(readBack(wordlist).bibliography).toContain('@misc{Li_1990_4,\n  note = {Li 1990: 4}');
    expect(written(wordlist, 'parameters.csv')('Name', 'Concepticon_ID')).toEqual(['hand|1277']);
  });

  it('labels trees with language IDs only', () => {
    const trees = [{ name: 't', newick: "(('A a',B)0.9,(C,D)'West; 100%')root;" }];
    const wordlist = { ...wordlistOf('DOCULECT|CONCEPT|IPA\nA a|x|pa\nB|x|pa'), trees };
    expect(writeCldf(wordlist).find(({ name }) => name === 'trees.nwk')?.content).toBe(
      '((A_a,B)[&support=0.9],(C,D)[&clade=West%3B%20100%25])[&clade=root];\n',
    );
    expect(readBack(wordlist).trees).toEqual(trees);
  });

  it('reads back to the same data, whatever the names', async () => {
    await fc.assert(
      fc.property(
        hostileWordlist,
        (wordlist) => void expect(differences(wordlist, readBack(wordlist))).toEqual([]),
      ),
      { numRuns: 300 },
    );
  });
});

describe.skipIf(lacksData())('real datasets', () => {
  it.each(['cldf/utoaztecan', 'cldf/liusinitic', 'formats/cldf/burmish', 'formats/cldf/wals-1a'])(
    '%s reads back the same',
    (folder) => {
      const { wordlist } = readCldf(folderFiles(dataPath(folder)));
      expect(differences(wordlist, readBack(wordlist))).toEqual([]);
    },
  );
});
