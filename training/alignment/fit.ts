// Fits the aligner's gains as a conditional random field over the ways to match a word with
// the columns of other words.
import { entryOf, type Weights } from '../../src/core/alignment/aligner.ts';
import {
  BIAS_COUNT,
  BIAS_SIZE,
  biasIndex,
  TRAIT_COUNT,
  TRAIT_SIZES,
  TRAIT_STARTS,
  TRAITS,
  writeTraits,
} from '../../src/core/alignment/traits.ts';
import { SCA_CLASSES } from '../../src/core/phonetics/classes.ts';
import { classSimilarity } from '../../src/core/phonetics/similarity.ts';
import { soundOf } from '../../src/core/phonetics/sound.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { wordOf, type Rows } from '../../test/support/expert-alignments.ts';

export const SETTINGS = { steps: 1200, rate: 0.05, shrinkage: 0.0015, mostOthers: 4, seed: 1 };

/** Gains are stored in these parts of a nat. */
const SCALE = 32;
/** Tones go only with tones and boundaries with boundaries, whatever else speaks for a match. */
const FORBIDDEN = -60;
/** The benchmark has too few boundaries to learn from; matching two is worth about a consonant. */
const BOUNDARY_GAIN = 4;

const TABLE_STARTS = TRAIT_SIZES.reduce(
  (starts, size, trait) => [...starts, starts[trait] + (size * (size + 1)) / 2],
  [0],
);
const BIASES = TABLE_STARTS[TRAIT_COUNT];
const GAIN_COUNT = BIASES + BIAS_SIZE;

export function fitWeights(alignments: readonly Rows[], settings = SETTINGS): Weights {
  const sets = alignments.filter((rows) => rows.length > 1).map((rows) => rows.map(exampleOf));
  const { constant, terms, shrunk } = design();
  const parameters = new Float64Array(shrunk.length);
  const [momentum, variance] = [parameters.slice(), parameters.slice()];
  const gainsNow = () => {
    const gains = constant.slice();
    for (const { gain, parameter, factor } of terms) gains[gain] += factor * parameters[parameter];
    return gains;
  };
  const random = randomStream(settings.seed);
  // Adam. Each step takes one word from every alignment, against a few of its other words.
  for (let step = 1; step <= settings.steps; step++) {
    const gains = gainsNow();
    const slopes = new Float64Array(GAIN_COUNT);
    for (const words of sets) {
      const one = randomBelow(random, words.length);
      const others = Array.from(
        { length: 1 + randomBelow(random, settings.mostOthers) },
        () => words[(one + 1 + randomBelow(random, words.length - 1)) % words.length],
      );
      addSlopes(words[one], others, gains, slopes);
    }
    const gradient = parameters.map((value, at) => -settings.shrinkage * shrunk[at] * value);
    for (const { gain, parameter, factor } of terms) {
      gradient[parameter] += (factor * slopes[gain]) / sets.length;
    }
    const rate = settings.rate * (1 - (step - 1) / settings.steps);
    gradient.forEach((slope, at) => {
      momentum[at] += 0.1 * (slope - momentum[at]);
      variance[at] += 0.01 * (slope * slope - variance[at]);
      parameters[at] += (rate * momentum[at]) / (Math.sqrt(variance[at]) + 1e-6);
    });
  }
  const whole = Array.from(gainsNow(), (gain) => Math.round(gain * SCALE) || 0);
  return {
    tables: TRAIT_SIZES.map((_, trait) =>
      whole.slice(TABLE_STARTS[trait], TABLE_STARTS[trait + 1]),
    ),
    biases: whole.slice(BIASES),
  };
}

/**
 * Each gain is a sum of shared parameters (equal values, class similarity, distance) and one of its
 * own that is shrunk towards zero, so that sounds the benchmark lacks are still scored sensibly.
 */
function design() {
  const constant = new Float64Array(GAIN_COUNT);
  const terms: { gain: number; parameter: number; factor: number }[] = [];
  const shrunk: number[] = [];
  const named = new Map<string, number>();
  const add = (gain: number, name: string, factor = 1, shrink = 0.02) => {
    if (!named.has(name)) named.set(name, shrunk.push(shrink) - 1);
    terms.push({ gain, parameter: named.get(name)!, factor });
  };
  const tier = (sca: string) => (sca === '_' ? 1 : /[1-6]/.test(sca) ? 2 : 0);
  Object.entries(TRAITS).forEach(([name, size], trait) => {
    for (let one = 0; one < size; one++) {
      for (let other = 0; other <= one; other++) {
        const gain = TABLE_STARTS[trait] + entryOf(one, other);
        if (name === 'sca') {
          const [first, second] = [SCA_CLASSES[one], SCA_CLASSES[other]];
          if (tier(first) !== tier(second)) constant[gain] = FORBIDDEN;
          else if (first === '_') constant[gain] = BOUNDARY_GAIN;
          else add(gain, 'similarity', classSimilarity(first, second) / 5);
        }
        if (name === 'fraction') add(gain, `fraction ${one - other} apart`);
        else if (one === other) add(gain, `same ${name}`);
        if (name !== 'spelling') add(gain, String(gain), 1, 1);
      }
    }
  });
  for (let bias = 0; bias < BIAS_SIZE; bias++) {
    add(BIASES + bias, 'match', 0.25);
    add(BIASES + bias, `class ${bias % TRAITS.sca}`, 0.5, 0.25);
    add(BIASES + bias, `context ${Math.floor(bias / TRAITS.sca)}`, 1, 1);
    add(BIASES + bias, `bias ${bias}`, 1, 1);
  }
  return { constant, terms, shrunk };
}

function exampleOf(row: readonly string[]) {
  const sounds = wordOf(row).map(soundOf);
  const values = new Uint16Array(sounds.length * TRAIT_COUNT);
  writeTraits(sounds, values, 0);
  const biases = sounds.map((_, at) =>
    Array.from({ length: BIAS_COUNT }, (_, which) => BIASES + biasIndex(values, at, which)),
  );
  const columns = row.flatMap((token, column) => (token === '-' ? [] : [column]));
  return { values, biases, columns };
}

type Example = ReturnType<typeof exampleOf>;

const PER_MATCH = TRAIT_COUNT + 2 * BIAS_COUNT;

/** For each pair of segments, its cell and then the gains that it sums. */
const used = new Int32Array(2 ** 18);

/** Adds the slope of the log probability of the expert's matching with respect to each gain. */
function addSlopes(one: Example, others: Example[], gains: Float64Array, slopes: Float64Array) {
  const filled = [...new Set(others.flatMap((other) => other.columns))].sort((x, y) => x - y);
  const [rows, columns] = [one.columns.length, filled.length];
  const sums = Array<number>(rows * columns).fill(0);
  let end = 0;
  for (const other of others) {
    for (let segment = 0; segment < other.columns.length; segment++) {
      const column = filled.indexOf(other.columns[segment]);
      for (let row = 0; row < rows; row++) {
        const cell = (used[end++] = row * columns + column);
        for (let trait = 0; trait < TRAIT_COUNT; trait++) {
          const first = one.values[row * TRAIT_COUNT + trait] - TRAIT_STARTS[trait];
          const second = other.values[segment * TRAIT_COUNT + trait] - TRAIT_STARTS[trait];
          used[end++] = TABLE_STARTS[trait] + entryOf(first, second);
        }
        for (let which = 0; which < BIAS_COUNT; which++) {
          used[end++] = one.biases[row][which];
          used[end++] = other.biases[segment][which];
        }
        for (let at = end - PER_MATCH; at < end; at++) sums[cell] += gains[used[at]];
      }
    }
  }
  const odds = sums.map((sum) => Math.exp(sum / others.length));
  const before = sumOverMatchings(odds, rows, columns);
  const after = sumOverMatchings(odds.toReversed(), rows, columns);
  const total = before[before.length - 1];
  const surprises = odds.map((ratio, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const rest = after[(rows - 1 - row) * (columns + 1) + columns - 1 - column];
    const expected = (before[row * (columns + 1) + column] * ratio * rest) / total;
    return (Number(one.columns[row] === filled[column]) - expected) / others.length;
  });
  for (let pair = 0; pair < end; pair += 1 + PER_MATCH) {
    for (let at = 1; at <= PER_MATCH; at++) slopes[used[pair + at]] += surprises[used[pair]];
  }
}

/** For each pair of prefixes, the summed odds of all their matchings, each counted once. */
function sumOverMatchings(odds: readonly number[], rows: number, columns: number) {
  const stride = columns + 1;
  const sums = Array<number>((rows + 1) * stride).fill(1);
  for (let row = 0; row < rows; row++) {
    let matched = 0;
    for (let column = 0; column < columns; column++) {
      matched += sums[row * stride + column] * odds[row * columns + column];
      sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + matched;
    }
  }
  return sums;
}
