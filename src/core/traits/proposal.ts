// A multivariate Student t over log rates, in units of the prior: there the prior is standard normal.
import { randomNormal } from 'd3-random';
import { CholeskyDecomposition } from 'ml-matrix';
import { effectiveDraws } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';

export interface Proposal {
  readonly centre: readonly number[];
  readonly covariance: readonly (readonly number[])[];
}

/** Tails heavier than the prior's keep the weights bounded. The sampler below counts on this number. */
const FREEDOM = 8;
/** In refitting, the old covariance counts as this many draws. */
const INERTIA = 12;

export function priorProposal(size: number): Proposal {
  const centre = Array<number>(size).fill(0);
  return {
    centre,
    covariance: centre.map((_, row) => centre.map((__, column) => Number(row === column))),
  };
}

/** The function that comes back writes one draw at `start`, and gives log(prior / proposal) there. */
export function samplerOf(
  { centre, covariance }: Proposal,
  random: Random,
): (points: Float64Array, start: number) => number {
  const size = centre.length;
  const root = new Float64Array(
    new CholeskyDecomposition(covariance as number[][]).lowerTriangularMatrix.to1DArray(),
  );
  const normal = randomNormal.source(random)();
  const noise = new Float64Array(size);
  // The ratio of the two normalising constants. The size is even, so the gamma functions cancel.
  let constant = 0;
  for (let at = 0; at < size; at++) constant += Math.log(root[at * size + at]);
  for (let at = 0; at < size / 2; at++) constant -= Math.log1p((2 * at) / FREEDOM);
  return (points, start) => {
    const chiSquare =
      -2 * Math.log((1 - random()) * (1 - random()) * (1 - random()) * (1 - random()));
    const stretch = Math.sqrt(FREEDOM / chiSquare);
    let [fromCentre, fromOrigin] = [0, 0];
    for (let row = 0; row < size; row++) {
      noise[row] = normal() * stretch;
      let value = centre[row];
      for (let column = 0; column <= row; column++)
        value += root[row * size + column] * noise[column];
      points[start + row] = value;
      fromCentre += noise[row] * noise[row];
      fromOrigin += value * value;
    }
    return constant - fromOrigin / 2 + ((FREEDOM + size) / 2) * Math.log(1 + fromCentre / FREEDOM);
  };
}

/** The mean and covariance of weighted draws. */
export function movedTo(old: Proposal, points: Float64Array, weights: Float64Array): Proposal {
  const size = old.centre.length;
  const total = sum(weights);
  const moment = (row: number, rowCentre: number, column = -1, columnCentre = 0): number => {
    let moments = 0;
    for (let draw = 0, at = 0; draw < weights.length; draw++, at += size) {
      moments +=
        weights[draw] *
        (points[at + row] - rowCentre) *
        (column < 0 ? 1 : points[at + column] - columnCentre);
    }
    return moments / total;
  };
  const centre = old.centre.map((_, row) => moment(row, 0));
  const kept = INERTIA / (INERTIA + effectiveDraws(weights));
  const covariance = old.covariance.map((row) => [...row]);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const found = moment(row, centre[row], column, centre[column]);
      covariance[row][column] = covariance[column][row] =
        kept * old.covariance[row][column] + (1 - kept) * found;
    }
  }
  return { centre, covariance };
}
