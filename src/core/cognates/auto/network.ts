import { beliefOf } from './beliefs.ts';
import { createMatrices } from './dense.ts';

/** A perceptron with one hidden layer of rectified units, which gives log odds. */
export interface Network {
  /** One row for each feature, with a weight for each hidden unit. */
  readonly input: readonly number[];
  readonly bias: readonly number[];
  readonly output: readonly number[];
  readonly offset: number;
}

/** Takes the features of word pairs, one pair after another. */
export interface Judge {
  readonly features: Float32Array;
  /** Where in `features` to write those of the pair with this index. */
  next(pair: number): number;
}

const BATCH = 128;

/** The network's beliefs about the `pairs` pairs that `describe` hands to the judge. */
export function judgeAll(
  network: Network,
  pairs: number,
  describe: (judge: Judge) => void,
): Uint8Array {
  const units = network.bias.length;
  const width = network.input.length / units;
  const { matrices, multiply, project } = createMatrices({
    features: BATCH * width,
    input: width * units,
    bias: units,
    hidden: BATCH * units,
    output: units,
    odds: BATCH,
  });
  const { features, input, bias, hidden, output, odds } = matrices;
  input.set(network.input);
  bias.set(network.bias);
  output.set(network.output);
  const beliefs = new Uint8Array(pairs);
  const waiting = new Int32Array(BATCH);
  let rows = 0;
  const flush = (): void => {
    multiply(hidden, features, input, { rows, inner: width, columns: units, bias });
    project(odds, hidden, output, rows, network.offset);
    for (let row = 0; row < rows; row++) beliefs[waiting[row]] = beliefOf(odds[row]);
    rows = 0;
  };
  describe({
    features,
    next(pair) {
      if (rows === BATCH) flush();
      waiting[rows] = pair;
      return width * rows++;
    },
  });
  flush();
  return beliefs;
}
