import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { filesAt } from '../../src/cli/input-files.ts';
import { readInput, readWordlist } from '../../src/core/formats/read.ts';
import { summarize } from '../../src/core/quality/summary.ts';
import { flatten, leafNames } from '../../src/core/trees/flat.ts';
import { folderFiles } from '../exchange/samples.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { readFile } from './support.ts';

const countsOf = async (path: string) =>
  Object.values(summarize((await readWordlist(await filesAt(dataPath(path)))).wordlist));

describe.skipIf(lacksData())('published files, read with no options', () => {
  // Languages, concepts, forms and sets, as LingPy 2.6.14 and pycldf 1.41 count them.
  it.each([
    ['formats/long/KSL.qlc', 7, 200, 1400, 1208],
    ['formats/long/phybo.qlc', 40, 3, 181, 29],
    ['formats/long/read_qlc.qlc', 40, 3, 146, 29],
    ['formats/long/Germanic.tsv', 7, 110, 814, 0],
    ['formats/long/Tujia.tsv', 5, 109, 513, 179],
    ['formats/long/correspondence-patterns.tsv', 5, 8, 38, 15],
    ['formats/long/hmongmien.tsv', 48, 10, 303, 65],
    ['formats/long/palaung.tsv', 16, 100, 1586, 251],
    ['formats/long/corachol.tsv', 8, 100, 767],
    ['formats/wide/lexstat-2012.tsv', 3, 3, 11, 6],
    ['formats/wide/rom.starling.tsv', 4, 50, 207, 77],
    ['formats/wide/chapacuran.csv', 10, 125, 1037, 285],
    ['formats/wide/chapacuran.xlsx', 10, 125, 1037, 285],
    ['formats/wide/chapacuran.ods', 10, 125, 1037, 285],
    ['formats/cldf/burmish', 8, 240, 1825, 1539],
    ['formats/cldf/metadata-free', 10, 125, 1037, 0],
    ['formats/cldf/wals-1a', 563, 1, 563, 0],
    ['cldf/liusinitic', 19, 203, 4302, 832],
  ])('%s has its counts', async (path, ...counts) => {
    expect((await countsOf(path)).slice(0, counts.length)).toEqual(counts);
  });

  it('finds the dataset in the zip of a repository', async () => {
    const files = folderFiles(dataPath('cldf/birchallchapacuran'));
    const entries = files.map(({ name, bytes }) => [`repository-1.0/cldf/${name}`, bytes]);
    const zip = zipSync(
      Object.fromEntries([...entries, ['repository-1.0/raw/a.csv', files[0].bytes]]),
    );
    const { wordlist, problems } = await readFile('a.zip', zip);
    expect([Object.values(summarize(wordlist)), problems]).toEqual([[10, 125, 1037, 285], []]);
  });

  // The published counts include corrections by hand.
  it.each([
    ['palaung.csv', 16, 100, 1584, 219],
    ['ainu.xlsx', 19, 199, 3980, 349],
    ['aslian.xls', 32, 146, 4560, 980],
  ])('%s is within 1%% of its published forms and sets', async (name, ...published) => {
    const counts = await countsOf(`formats/wide/${name}`);
    expect(counts.slice(0, 2)).toEqual(published.slice(0, 2));
    for (const at of [2, 3]) expect(Math.abs(counts[at] / published[at] - 1)).toBeLessThan(0.01);
  });

  it.each([
    ['trees/chang.trees', [52]],
    ['trees/beast-10.trees', [10]],
    ['trees/glottolog.trees', [3]],
    ['cldf/with-trees', [4, 3]],
  ])('%s has its trees', async (path, leaves) => {
    const { trees } = await readInput(await filesAt(dataPath('formats', path)));
    expect(trees.map((tree) => leafNames(flatten(tree)).length)).toEqual(leaves);
  });

  it.each([
    ['distances/phylip_basic.dst', 'distances'],
    ['distances/phylip_tabstop.dst', 'distances'],
    ['profiles/aslian.tsv', 'profile'],
    ['profiles/chapacuran.tsv', 'profile'],
    ['trees/edictor.nex', 'wordlist'],
  ])('%s is known for what it is', async (path, kind) => {
    expect((await readInput(await filesAt(dataPath('formats', path)))).kind).toBe(kind);
  });
});
