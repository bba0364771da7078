import { beliefOf } from './beliefs.ts';
import { createMatrices } from './dense.ts';

/** A perceptron with one hidden layer of rectified units, which gives log odds. */
export interface Network {
  /** Each feature is held within this range, since the network knows nothing of what lies beyond. */
  readonly least: readonly number[];
  readonly most: readonly number[];
  /** One row for each feature, with a weight for each hidden unit. */
  readonly input: readonly number[];
  readonly bias: readonly number[];
  readonly output: readonly number[];
  readonly offset: number;
}

/** Rows of `width` features, and for each row the index of its pair of words. */
export interface Batch {
  readonly width: number;
  readonly features: Float32Array;
  readonly pairs: Int32Array;
}

/** Takes the first `rows` rows of a batch, which is then used again. */
export type Judge = (batch: Batch, rows: number) => void;

const ROWS = 128;

/** A judge that writes the network's belief about each pair into `beliefs`. */
export function judgeBy(network: Network, beliefs: Uint8Array): Judge {
  const units = network.bias.length;
  const { matrices, multiply, project, confine } = createMatrices({
    values: ROWS * network.least.length,
    least: network.least.length,
    most: network.most.length,
    input: network.input.length,
    bias: units,
    hidden: ROWS * units,
    output: units,
    odds: ROWS,
  });
  const { values, least, most, input, bias, hidden, output, odds } = matrices;
  for (const name of ['least', 'most', 'input', 'bias', 'output'] as const) {
    matrices[name].set(network[name]);
  }
  return ({ width, features, pairs }, count) => {
    for (let from = 0; from < count; from += ROWS) {
      const rows = Math.min(ROWS, count - from);
      values.set(features.subarray(from * width, (from + rows) * width));
      confine(values, least, most, rows);
      multiply(hidden, values, input, { rows, inner: width, columns: units, bias });
      project(odds, hidden, output, rows, network.offset);
      for (let row = 0; row < rows; row++) beliefs[pairs[from + row]] = beliefOf(odds[row]);
    }
  };
}
