import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { codeBinary } from '../../src/core/bayesian/model/binary-coding.ts';
import { DataError } from '../../src/core/errors.ts';
import { readCldf } from '../../src/core/formats/cldf/read.ts';
import { writeCldf } from '../../src/core/formats/cldf/write.ts';
import { parseNewick, writeNewick } from '../../src/core/formats/newick.ts';
import { readNexus } from '../../src/core/formats/nexus/read.ts';
import { writeNexus } from '../../src/core/formats/nexus/write.ts';
import { isDistances, readDistances } from '../../src/core/formats/phylip.ts';
import { damage, RUNS } from '../support/damage.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { asInput, awkward, filesOf } from './samples.ts';

/** Reading must succeed or end in a `DataError`, and both must happen. */
async function survives(read: (damaged: (text: string) => string, choice: number) => unknown) {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.property(damage, fc.noBias(fc.nat()), (damaged, choice) => {
      try {
        read(damaged, choice);
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        outcomes.add('refused');
      }
    }),
    RUNS,
  );
  return [...outcomes].sort();
}

describe('damaged files', () => {
  const newick = '((\'a b\'[&r={1,2},n="x"]:1e-3,2:0.5)95:1,c[&&NHX:S=x]:2)root;';

  it('in Newick', async () => {
    expect(
      await survives((damaged) =>
        parseNewick(parseNewick(damaged(newick)).map(writeNewick).join('')),
      ),
    ).toEqual(['read', 'refused']);
  });

  it('in NEXUS', async () => {
    const texts = [
      `#NEXUS\nbegin taxa; taxlabels x y; end;\nbegin trees; translate 2 d, c e; tree t = [&R] ${newick} end;`,
      '#NEXUS\nbegin data; dimensions nchar=3; format interleave matchchar=.; matrix\na 0(01)\nb .{12}\na 1\nb ?\n; end; begin sets; charset c = 1-.\\2;',
      writeNexus(codeBinary(awkward), 'beauti'),
    ];
    expect(await survives((damaged, choice) => readNexus(damaged(texts[choice % 3])))).toEqual([
      'read',
      'refused',
    ]);
  });

  it('of distances', async () => {
    const texts = [
      '3\na 0 0.5\n 0.2\nb 0.5 0 1\nPortuguese0.2 1 0\n',
      ',a,"b, c",d\na,0,1,2\n"b, c",1,0,NA\nd,2,NA,0\n',
    ];
    const read = (damaged: (text: string) => string, choice: number) => {
      const [file] = filesOf({ 'a.dst': damaged(texts[choice % 2]) });
      return isDistances(file) && readDistances(file);
    };
    expect(await survives(read)).toEqual(['read', 'refused']);
  });

  it('of CLDF, which can then be written again', async () => {
    const wordlist = wordlistOf(
      'DOCULECT|CONCEPT|TOKENS|COGID|COGIDS\nA|x|p a + t|1|1 2\nB|x|p a|-1|1',
    );
    const files = writeCldf({ ...wordlist, trees: [{ name: 't', newick: '(A,B)c;' }] });
    const read = (damaged: (text: string) => string, choice: number) => {
      const changed = files.map(({ name, content }, at) => ({
        name,
        content: at === choice % files.length ? damaged(content as string) : content,
      }));
      writeCldf(readCldf(asInput(changed)).wordlist);
    };
    expect(await survives(read)).toEqual(['read', 'refused']);
  });
});
