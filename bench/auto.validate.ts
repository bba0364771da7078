// Trains `auto` anew: whether that gives the shipped weights, how it does on families that it has
// not seen, and whether its probabilities and confidences mean what they say.
import { isDeepStrictEqual } from 'node:util';
import { trianglesOf } from '../src/core/cognates/auto/distances.ts';
import shipped from '../src/core/cognates/auto/model.json' with { type: 'json' };
import { bCubed, overlapsOf } from '../src/core/cognates/bcubed.ts';
import { clusterConcept, DISTANCE_STEPS } from '../src/core/cognates/clustering/cluster.ts';
import { membersOf } from '../src/core/cognates/corpus.ts';
import { detectCognates } from '../src/core/cognates/detect.ts';
import { cognateSettings } from '../src/core/cognates/options.ts';
import { groupCells } from '../src/core/wordlist/grouping.ts';
import { judgementsOf } from '../src/core/wordlist/judgements.ts';
import { listsIn, mean, readList } from '../test/support/cognate-lists.ts';
import { lacksData } from '../test/support/outside.ts';
import { fitModels } from '../training/cognates/fit.ts';
import { trainingSamples } from '../training/cognates/samples.ts';
import { target } from './support/measure.ts';

/** A list's concepts, each with its stored distances and the experts' sets. */
type Judged = { triangle: Uint8Array; gold: number[] }[];
type Forecast = (note: (predicted: number, observed: number) => void) => void;

const BINS = 5;

if (!lacksData()) {
  crossValidate();
  await calibrateOnTests();
}

function crossValidate() {
  const samples = trainingSamples();
  const { model, beliefs } = fitModels(samples);
  target('training gives the shipped weights', Number(isDeepStrictEqual(model, shipped)), {
    atLeast: 1,
  });
  const lists = samples.map(({ corpus, sets }, at): Judged =>
    trianglesOf(corpus, beliefs[at]).map((triangle, concept) => ({
      triangle,
      gold: Array.from(membersOf(corpus, concept), (word) => sets[word]),
    })),
  );
  const fOf = (list: Judged, options = {}) => {
    const settings = cognateSettings(options);
    const sets = list.map(({ triangle }) => [...clusterConcept(triangle, settings)]);
    return mean(list.map(({ gold }, concept) => bCubed(overlapsOf(gold, sets[concept])).f));
  };
  const show = (name: string, f: number) => console.log(`  ${name.padEnd(16)}${f.toFixed(4)}`);
  console.log('B-cubed F in cross-validation');
  samples.forEach(({ name, kind }, at) => kind === 'whole' && show(name, fOf(lists[at])));
  for (const [kind, some] of Map.groupBy(lists, (_, at) => samples[at].kind)) {
    show(`all ${kind}`, mean(some.map((list) => fOf(list))));
  }
  for (const cluster of ['upgma', 'infomap']) {
    for (const threshold of [0.45, 0.5, 0.55, 0.6]) {
      show(`${cluster} ${threshold}`, mean(lists.map((list) => fOf(list, { cluster, threshold }))));
    }
  }
  calibration('probabilities in cross-validation', lists.map(pairForecast), 0.03);
}

async function calibrateOnTests() {
  const [pairs, words]: Forecast[][] = [[], []];
  for (const name of [...listsIn('test'), ...listsIn('test/large')]) {
    const wordlist = await readList(name);
    const { main } = judgementsOf(wordlist, 'COGID');
    const found = await detectCognates(wordlist, { keepDistances: true });
    const { codeOf } = groupCells(found.ids);
    const concepts = found.concepts!.map(({ ids, triangle }) => {
      const rows = ids.map(codeOf);
      return { rows, triangle, gold: rows.map((row) => main[row]) };
    });
    pairs.push(pairForecast(concepts));
    words.push((note) => {
      for (const { rows, gold } of concepts) {
        const { both, ...sizes } = overlapsOf(
          gold,
          rows.map((row) => found.sets[row]),
        );
        rows.forEach((row, at) =>
          note(found.confidence[row], (both[at] / sizes.gold[at] + both[at] / sizes.test[at]) / 2),
        );
      }
    });
  }
  calibration('probabilities on the test lists', pairs, 0.05);
  calibration('confidences on the test lists', words, 0.05);
}

function pairForecast(list: Judged): Forecast {
  return (note) => {
    for (const { triangle, gold } of list) {
      for (let one = 1, pair = 0; one < gold.length; one++) {
        for (let other = 0; other < one; other++) {
          note(1 - triangle[pair++] / DISTANCE_STEPS, Number(gold[one] === gold[other]));
        }
      }
    }
  };
}

/** What was predicted beside what was observed, band by band. Every list weighs the same. */
function calibration(name: string, forecasts: Forecast[], atMost: number) {
  const bins = Array.from({ length: BINS }, () => ({ share: 0, predicted: 0, observed: 0 }));
  for (const forecast of forecasts) {
    let count = 0;
    forecast(() => count++);
    const weight = 1 / count / forecasts.length;
    forecast((predicted, observed) => {
      const bin = bins[Math.min(BINS - 1, Math.floor(predicted * BINS))];
      bin.share += weight;
      bin.predicted += weight * predicted;
      bin.observed += weight * observed;
    });
  }
  console.log(`\n${name}: share, predicted, observed`);
  let error = 0;
  for (const { share, predicted, observed } of bins.filter((bin) => bin.share > 0)) {
    console.log([share, predicted / share, observed / share].map((x) => x.toFixed(3)).join('  '));
    error += Math.abs(predicted - observed);
  }
  target(`calibration error of ${name}`, error, { atMost });
}
