// Fits a network to examples: from nothing in training, and onward from confirmed judgements.
import { randomBelow, type Random } from '../../statistics/random.ts';
import { createMatrices } from './dense.ts';
import type { Examples } from './examples.ts';
import type { Network } from './network.ts';

export interface Schedule {
  readonly steps: number;
  readonly rate: number;
  /** The penalty on the squares of the weights' distances from where they started, or from 0. */
  readonly decay: number;
}

/** What turns a feature into one of mean 0 and variance 1. */
type Standard = Record<'means' | 'scales', Float64Array>;

const UNITS = 16;
const BATCH = 256;
/** Features are held within this many standard deviations of their means. */
const RANGE = 4;
/** How fast a list's own offset follows its errors, and how firmly it is held near 0. */
const LIST_RATE = 0.02;
const LIST_DECAY = 0.2;

/**
 * Minimises the penalised log loss by Adam. Every batch draws alike from each list. Among several,
 * each has an offset of its own for how much its author lumps, which is then thrown away: else the
 * network would learn to tell the lists apart by features that mean nothing in another.
 */
export function fitNetwork(
  lists: readonly Examples[],
  { steps, rate, decay }: Schedule,
  random: Random,
  start?: Network,
): Network {
  const width = lists[0].features.length / lists[0].labels.length;
  const standard = standardOf(lists, width);
  const { means, scales } = standard;
  const units = start?.bias.length ?? UNITS;
  const inputs = width * units;
  // The input weights, the biases, the output weights and the offset.
  const count = inputs + 2 * units + 1;
  const { matrices, multiply, project, confine } = createMatrices({
    weights: count,
    gradient: count,
    least: width,
    most: width,
    batch: BATCH * width,
    hidden: BATCH * units,
    odds: BATCH,
  });
  const { weights, gradient, least, most, batch, hidden, odds } = matrices;
  const limit = (side: number): number[] =>
    Array.from(means, (mean, at) => rounded(mean + (side * RANGE) / scales[at]));
  const range = { least: start?.least ?? limit(-1), most: start?.most ?? limit(1) };
  least.set(range.least.map((value, at) => (value - means[at]) * scales[at]));
  most.set(range.most.map((value, at) => (value - means[at]) * scales[at]));
  const bias = weights.subarray(inputs, inputs + units);
  const output = weights.subarray(inputs + units, count - 1);
  const anchor = start ? Float32Array.from(standardised(start, standard)) : new Float32Array(count);
  const guess = (at: number): number => (2 * random() - 1) / Math.sqrt(at < inputs ? width : units);
  weights.set(start ? anchor : anchor.map((_, at) => guess(at)));
  const labels = new Uint8Array(BATCH);
  const listOffsets = new Float32Array(lists.length);
  const listRate = lists.length > 1 ? LIST_RATE : 0;

  const draw = (turn: number): void => {
    for (let row = 0; row < BATCH; row++) {
      const { features, labels: known } = lists[(turn + row) % lists.length];
      const example = randomBelow(random, known.length);
      labels[row] = known[example];
      for (let at = 0; at < width; at++) {
        batch[row * width + at] = (features[example * width + at] - means[at]) * scales[at];
      }
    }
  };
  const findGradient = (turn: number): void => {
    confine(batch, least, most, BATCH);
    multiply(hidden, batch, weights, { rows: BATCH, inner: width, columns: units, bias });
    project(odds, hidden, output, BATCH, weights[count - 1]);
    gradient.fill(0, inputs);
    for (let row = 0; row < BATCH; row++) {
      const list = (turn + row) % lists.length;
      const error = 1 / (1 + Math.exp(-odds[row] - listOffsets[list])) - labels[row];
      listOffsets[list] -= listRate * (error + LIST_DECAY * listOffsets[list]);
      gradient[count - 1] += error;
      for (let unit = 0, at = row * units; unit < units; unit++, at++) {
        gradient[inputs + units + unit] += error * hidden[at];
        gradient[inputs + unit] += hidden[at] = error * output[unit] * Number(hidden[at] > 0);
      }
    }
    const shape = { rows: width, inner: BATCH, columns: units, transposed: width };
    multiply(gradient, batch, hidden, shape);
  };
  const [momenta, squares] = [new Float64Array(count), new Float64Array(count)];
  const descend = (pace: number, unbias: number): void => {
    for (let at = 0; at < count; at++) {
      const slope = gradient[at] / BATCH + decay * (weights[at] - anchor[at]);
      momenta[at] += 0.1 * (slope - momenta[at]);
      squares[at] += 0.01 * (slope * slope - squares[at]);
      weights[at] -= (pace * momenta[at]) / (Math.sqrt(squares[at] * unbias) + 1e-5);
      // Subnormal numbers are slow.
      if (Math.abs(weights[at]) < 1e-7) weights[at] = 0;
    }
  };
  for (let step = 1; step <= steps; step++) {
    draw(step * BATCH);
    findGradient(step * BATCH);
    descend(rate * Math.min(step / 20, 1 - step / (steps + 1)), 1 / (1 - 0.99 ** step));
  }
  return { ...range, ...forRawFeatures(weights, standard) };
}

function standardOf(lists: readonly Examples[], width: number): Standard {
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  for (const { features, labels } of lists) {
    const share = 1 / labels.length / lists.length;
    for (let row = 0; row < features.length; row += width) {
      for (let at = 0; at < width; at++) {
        means[at] += share * features[row + at];
        squares[at] += share * features[row + at] * features[row + at];
      }
    }
  }
  // The constant keeps a feature that hardly varies from being blown up.
  return { means, scales: squares.map((all, at) => 1 / Math.sqrt(all - means[at] ** 2 + 0.01)) };
}

function standardised({ input, bias, output, offset }: Network, standard: Standard): number[] {
  const units = bias.length;
  return [
    ...input.map((weight, at) => weight / standard.scales[Math.floor(at / units)]),
    ...bias.map((own, unit) => own + meanInput(input, unit, standard)),
    ...output,
    offset,
  ];
}

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

function forRawFeatures(
  weights: Float32Array,
  standard: Standard,
): Omit<Network, 'least' | 'most'> {
  const units = (weights.length - 1) / (standard.means.length + 2);
  const inputs = standard.means.length * units;
  const input = Array.from(weights.subarray(0, inputs), (weight, at) =>
    rounded(weight * standard.scales[Math.floor(at / units)]),
  );
  return {
    input,
    bias: Array.from(weights.subarray(inputs, inputs + units), (bias, unit) =>
      rounded(bias - meanInput(input, unit, standard)),
    ),
    output: Array.from(weights.subarray(inputs + units, -1), rounded),
    offset: rounded(weights[weights.length - 1]),
  };
}

function meanInput(input: readonly number[], unit: number, { means }: Standard): number {
  const units = input.length / means.length;
  return means.reduce((sum, mean, feature) => sum + mean * input[feature * units + unit], 0);
}
