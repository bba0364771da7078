// How close the default tree comes to Glottolog, beside BIONJ on dERC with Jäger's matrix of 2015.
import { languageDistances } from '../src/core/distances/distances.ts';
import { submatrix, type DistanceMatrix } from '../src/core/distances/matrix.ts';
import { classificationTree, pathsIn } from '../src/core/glottolog/classification.ts';
import { randomStream } from '../src/core/statistics/random.ts';
import { inferTree } from '../src/core/trees/build.ts';
import { quartetDistance } from '../src/core/trees/compare.ts';
import { mean } from '../test/distances/oracles.ts';
import { asjp, jaeger, standardSelection } from '../test/distances/support.ts';
import { lacksData } from '../test/support/outside.ts';
import { target } from './support/measure.ts';

const FIVE = ['Austronesian', 'Indo-European', 'Sino-Tibetan', 'Pama-Nyungan', 'Mayan'];
const FEWEST_LISTS = 23;
const SUBSETS = 10;

if (!lacksData()) {
  const pathOf = pathsIn(asjp().languages, 'data');
  const families = Map.groupBy(standardSelection(), (name) => pathOf(name)[0] ?? '');
  const others = [...families.keys()].filter(
    (family) => family && !FIVE.includes(family) && families.get(family)!.length >= FEWEST_LISTS,
  );
  for (const group of [FIVE, others]) {
    const rows: Record<string, Record<string, number>> = {};
    for (const family of group) rows[family] = await scoresOf(families.get(family)!);
    const all = Object.values(rows);
    const meanOf = (key: string) => Number(mean(all.map((row) => row[key])).toFixed(4));
    const means = Object.fromEntries(Object.keys(all[0]).map((key) => [key, meanOf(key)]));
    console.table({ ...rows, mean: means });
    if (group === FIVE) target('the five families, whole', means.default, { atMost: 0.083 });
    const ratio = means['default, 90%'] / means['Jäger, 90%'];
    target(`against Jäger's matrix on subsets of ${group.length} families`, ratio, { atMost: 1 });
  }
}

async function scoresOf(languages: string[]) {
  const expert = classificationTree(languages, asjp().languages, 'data');
  const score = async (matrix: DistanceMatrix) =>
    quartetDistance((await inferTree(matrix)).tree, expert);
  const scores: Record<string, number> = {};
  const measures = { Jäger: { measure: 'derc', pmi: jaeger() }, default: {} } as const;
  for (const [name, options] of Object.entries(measures)) {
    const matrix = await languageDistances(asjp(), { ...options, languages });
    const ofSubsets = [];
    for (let subset = 0; subset < SUBSETS; subset++) {
      const lots = languages.map(randomStream(1, subset));
      const order = [...languages.keys()].sort((one, other) => lots[one] - lots[other]);
      ofSubsets.push(await score(submatrix(matrix, order.slice(0, 0.9 * order.length))));
    }
    scores[name] = Number((await score(matrix)).toFixed(4));
    scores[`${name}, 90%`] = Number(mean(ofSubsets).toFixed(4));
  }
  return scores;
}
