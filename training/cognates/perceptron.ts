import { createMatrices } from '../../src/core/cognates/auto/dense.ts';
import type { Network } from '../../src/core/cognates/auto/network.ts';
import { randomBelow, type Random } from '../../src/core/statistics/random.ts';

/** Pairs to learn from: `width` features each, and 1 for cognates or else 0. */
export interface Examples {
  readonly features: Float32Array;
  readonly labels: Uint8Array;
}

export interface Schedule {
  readonly units: number;
  readonly steps: number;
  readonly rate: number;
  readonly decay: number;
}

const BATCH = 256;

/** Minimises the log loss by AdamW. Every batch draws alike from each group of examples. */
export function fitNetwork(
  groups: readonly Examples[],
  width: number,
  { units, steps, rate, decay }: Schedule,
  random: Random,
): Network {
  const { means, scales } = standardise(groups, width);
  // A last feature that is always 1 carries the biases.
  const inner = width + 1;
  const count = inner * units + units + 1;
  const { matrices, multiply, project } = createMatrices({
    weights: count,
    gradient: count,
    batch: BATCH * inner,
    hidden: BATCH * units,
    odds: BATCH,
    zero: units,
  });
  const { weights, gradient, batch, hidden, odds, zero } = matrices;
  const output = weights.subarray(inner * units, count - 1);
  weights.forEach(
    (_, at) =>
      (weights[at] = ((random() - 0.5) * 2) / Math.sqrt(at < inner * units ? inner : units)),
  );
  const [momenta, squares] = [new Float32Array(count), new Float32Array(count)];
  const labels = new Uint8Array(BATCH);
  batch.fill(1);
  for (let step = 1, turn = 0; step <= steps; step++) {
    for (let row = 0; row < BATCH; row++) {
      const group = groups[turn++ % groups.length];
      const example = randomBelow(random, group.labels.length);
      labels[row] = group.labels[example];
      const { features } = group;
      for (let at = 0; at < width; at++)
        batch[row * inner + at] = (features[example * width + at] - means[at]) * scales[at];
    }
    multiply(hidden, batch, weights, { rows: BATCH, inner, columns: units, bias: zero });
    project(odds, hidden, output, BATCH, weights[count - 1]);
    gradient.fill(0, inner * units);
    for (let row = 0; row < BATCH; row++) {
      const error = (1 / (1 + Math.exp(-odds[row])) - labels[row]) / BATCH;
      gradient[count - 1] += error;
      for (let unit = 0; unit < units; unit++) {
        const value = hidden[row * units + unit];
        gradient[inner * units + unit] += error * value;
        hidden[row * units + unit] = error * output[unit] * Number(value > 0);
      }
    }
    multiply(gradient, batch, hidden, {
      rows: inner,
      inner: BATCH,
      columns: units,
      transposed: inner,
    });
    const pace = rate * Math.min(step / 50, 1 - step / (steps + 1));
    const unbias = 1 / (1 - 0.99 ** step);
    for (let at = 0; at < count; at++) {
      const isBias = at === count - 1 || (at >= width * units && at < inner * units);
      const slope = gradient[at] + (isBias ? 0 : decay * weights[at]);
      momenta[at] += 0.1 * (slope - momenta[at]);
      squares[at] += 0.01 * (slope * slope - squares[at]);
      weights[at] -= (pace * momenta[at]) / (Math.sqrt(squares[at] * unbias) + 1e-5);
      // Subnormal numbers are slow.
      if (Math.abs(weights[at]) < 1e-7) weights[at] = momenta[at] = 0;
    }
  }
  const rounded = (value: number): number => Number(value.toFixed(4)) + 0;
  const input = Array.from(weights.subarray(0, width * units), (weight, at) =>
    rounded(weight * scales[Math.floor(at / units)]),
  );
  return {
    input,
    bias: Array.from(weights.subarray(width * units, inner * units), (bias, unit) =>
      rounded(
        means.reduce((sum, mean, feature) => sum - mean * input[feature * units + unit], bias),
      ),
    ),
    output: Array.from(output, rounded),
    offset: rounded(weights[count - 1]),
  };
}

function standardise(
  groups: readonly Examples[],
  width: number,
): Record<'means' | 'scales', Float64Array> {
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  for (const { features, labels } of groups) {
    const rows = Math.min(labels.length, 1000);
    for (let at = 0; at < rows * width; at++) {
      means[at % width] += features[at] / rows / groups.length;
      squares[at % width] += features[at] ** 2 / rows / groups.length;
    }
  }
  return {
    means,
    scales: squares.map((square, at) => 1 / Math.sqrt(square - means[at] ** 2 + 1e-3)),
  };
}
