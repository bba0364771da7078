// Trees beside those of R's ape, the network beside phangorn's, and name matching beside ISO codes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageDistances } from '../src/core/distances/distances.ts';
import { submatrix } from '../src/core/distances/matrix.ts';
import { readPmi } from '../src/core/distances/pmi/matrix.ts';
import { writeDistances } from '../src/core/distances/write.ts';
import { readAsjp } from '../src/core/formats/asjp.ts';
import { readDistances } from '../src/core/formats/phylip.ts';
import { lineageOf } from '../src/core/glottolog/catalogue.ts';
import { matchLanguages } from '../src/core/glottolog/match.ts';
import { readGlottolog } from '../src/core/glottolog/read.ts';
import { quartetDistance } from '../src/core/trees/compare.ts';
import { isLeaf, leafNames, type FlatTree } from '../src/core/trees/flat.ts';
import { treeFromMatrix } from '../src/core/trees/from-matrix.ts';
import { buildNetwork } from '../src/core/trees/network/network.ts';
import { writeSplits } from '../src/core/trees/network/write.ts';
import { sharedSplits } from '../src/core/trees/splits.ts';
import { EMPTY_TABLE, withoutColumn } from '../src/core/wordlist/table.ts';
import { dataPath, lacksData, lacksProgram } from '../test/support/outside.ts';
import { treeOf } from '../test/trees/support.ts';
import { measure, SCRATCH, target } from './support/measure.ts';
import { standardSelection } from '../test/distances/support.ts';

if (lacksData()) process.exit();
const hasR = !lacksProgram('Rscript');
const fileAt = (name: string) => ({ name, bytes: readFileSync(name) });
const { wordlist } = readAsjp(fileAt(dataPath('asjp', 'listss18.txt')));
const pmi = readPmi(fileAt(dataPath('asjp', 'pmi-jaeger-2015.tsv')));
const MATRIX = join(SCRATCH, 'matrix.tsv');

const IN_APE = {
  nj: 'nj(d)',
  bionj: 'bionj(d)',
  upgma: 'as.phylo(hclust(d, "average"))',
  ols: 'fastme.ols(d)',
  bme: 'fastme.bal(d, spr = FALSE)',
} as const;

/** Runs R with ape loaded and the matrix in `d`. */
function inR(code: string) {
  const read = `d <- as.dist(read.delim("${MATRIX}", row.names = 1, check.names = FALSE))`;
  return measure('Rscript', '-e', `library(ape); ${read}; ${code}`).stdout.trim();
}

const totalLength = ({ lengths }: FlatTree) =>
  lengths.subarray(1).reduce((sum, each) => sum + each);
const branchesLacking = (tree: FlatTree, other: FlatTree) =>
  sharedSplits(tree, other).filter((found, node) => node > 0 && !isLeaf(tree, node) && !found)
    .length;

const rows = [];
for (const family of ['Austronesian', 'Indo-European', 'Sino-Tibetan', 'Pama-Nyungan', 'Mayan']) {
  const expert = treeOf(readFileSync(dataPath('asjp', 'expert-trees', `${family}.nwk`), 'utf8'));
  const members = new Set(leafNames(expert));
  const languages = standardSelection().filter((name) => members.has(name));
  const measured = await languageDistances(wordlist, { measure: 'derc', languages, pmi });
  // Both sides read the same rounded numbers.
  writeFileSync(MATRIX, [...writeDistances(measured)].join(''));
  const matrix = readDistances(fileAt(MATRIX));
  for (const method of ['nj', 'bionj', 'upgma', 'ols', 'bme'] as const) {
    const { tree } = treeFromMatrix(matrix, method);
    const peer = hasR ? treeOf(inR(`cat(write.tree(${IN_APE[method]}))`)) : undefined;
    rows.push({
      family,
      method,
      quartets: Number(quartetDistance(tree, expert).toFixed(4)),
      apeQuartets: peer && Number(quartetDistance(peer, expert).toFixed(4)),
      branchesNotInApe: peer && branchesLacking(tree, peer),
      lengthOverApe: peer && Number((totalLength(tree) / totalLength(peer)).toFixed(5)),
    });
  }
  if (family !== 'Mayan' || !hasR) continue;

  // phangorn needs many minutes for a hundred languages.
  const fewer = submatrix(
    matrix,
    [...matrix.names.keys()].filter((at) => at % 3 === 0),
  );
  writeFileSync(MATRIX, [...writeDistances(fewer)].join(''));
  const network = await buildNetwork(fewer);
  const delta = Number(inR('cat(mean(delta.plot(d, plot = FALSE)$delta.bar))'));
  target('Mayan: mean delta score, off that of ape', Math.abs(network.delta - delta), {
    atMost: 1e-4,
  });
  if (inR('cat(requireNamespace("phangorn", quietly = TRUE))') !== 'TRUE') {
    console.log('Skipped for want of the R package phangorn');
    continue;
  }
  const splits = join(SCRATCH, 'splits.nex');
  writeFileSync(splits, writeSplits(network));
  const [own, peer] = inR(`
    error <- function(s) { m <- as.matrix(d); f <- as.matrix(cophenetic(s)); sum((f[rownames(m), rownames(m)] - m)^2) / sum(m^2) }
    cat(error(phangorn::read.nexus.splits("${splits}")), error(phangorn::neighborNet(d)$splits))`)
    .split(' ')
    .map(Number);
  target(
    'Mayan: fit of the splits file as phangorn reads it, off ours',
    Math.abs(1 - own - network.fit),
    { atMost: 1e-6 },
  );
  target("Mayan: the network's squared error over phangorn's", own / peer, { atMost: 1.05 });
}
console.table(rows);
for (const method of hasR ? ['nj', 'bionj', 'upgma'] : []) {
  const differing = rows
    .filter((row) => row.method === method)
    .map((row) => row.branchesNotInApe ?? 0);
  target(
    `${method}: branches that ape's trees lack`,
    differing.reduce((sum, each) => sum + each),
    { atMost: 0 },
  );
}

const folder = dataPath('glottolog', '5.1');
const glottolog = readGlottolog(readdirSync(folder).map((name) => fileAt(join(folder, name))));
const byCode = matchLanguages(standardSelection(), wordlist.languages, glottolog);
console.log(
  `ASJP lists matched: ${byCode.filter(({ languoid }) => languoid).length} of ${byCode.length}`,
);
const coded = byCode.filter(({ by }) => by === 'iso');
for (const [given, table] of [
  ['name alone', EMPTY_TABLE],
  ['name and location', withoutColumn(wordlist.languages, 'ISO')],
] as const) {
  const pairs = matchLanguages(
    coded.map(({ language }) => language),
    table,
    glottolog,
  ).flatMap(({ languoid }, at) =>
    languoid ? [[lineageOf(glottolog, languoid), lineageOf(glottolog, coded[at].languoid!)]] : [],
  );
  const share = (holds: (pair: (typeof pairs)[number]) => boolean) =>
    pairs.filter(holds).length / pairs.length;
  const sameLanguage = share(
    ([named, truth]) => named.includes(truth.at(-1)!) || truth.includes(named.at(-1)!),
  );
  console.log(
    `By ${given}: ${pairs.length} of ${coded.length} matched, ${sameLanguage.toFixed(3)} to the language of their ISO code`,
  );
  target(
    `By ${given}: share in the right family`,
    share(([named, truth]) => named[0] === truth[0]),
    { atLeast: 0.97 },
  );
}
