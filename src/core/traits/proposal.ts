// A mixture of Student t's over log rates, in units of the prior: there the prior is standard normal.
import { randomNormal } from 'd3-random';
import { CholeskyDecomposition } from 'ml-matrix';
import { effectiveDraws } from '../statistics/psis.ts';
import type { Random } from '../statistics/random.ts';
import { sum } from '../statistics/summary.ts';
import { resampled } from './resample.ts';

interface Component {
  readonly share: number;
  readonly centre: readonly number[];
  readonly covariance: readonly (readonly number[])[];
}

/** The first component covers the whole posterior, and any others cover parts of it. */
export type Proposal = readonly Component[];

/** Tails heavier than the prior's keep the weights bounded. The sampler below counts on this number. */
const FREEDOM = 8;
/** In refitting, the old covariance counts as this many draws. */
const INERTIA = 12;
const DRAWS_PER_PART = 70;
const MOST_PARTS = 5;
const WHOLE_SHARE = 0.15;
const [FITTED_POINTS, ROUNDS] = [1000, 12];

export function priorProposal(size: number): Proposal {
  const centre = Array<number>(size).fill(0);
  const covariance = centre.map((_, row) => centre.map((__, column) => Number(row === column)));
  return [{ share: 1, centre, covariance }];
}

/** The function that comes back writes one draw at `start`, and gives log(prior / proposal) there. */
export function samplerOf(
  proposal: Proposal,
  random: Random,
): (points: Float64Array, start: number) => number {
  const size = proposal[0].centre.length;
  const roots = proposal.map(rootOf);
  const densities = proposal.map(densityOf);
  const normal = randomNormal.source(random)();
  const noise = new Float64Array(size);
  return (points, start) => {
    let part = 0;
    for (let left = random(); part < proposal.length - 1 && (left -= proposal[part].share) > 0;)
      part++;
    const { centre } = proposal[part];
    const root = roots[part];
    const chiSquare =
      -2 * Math.log((1 - random()) * (1 - random()) * (1 - random()) * (1 - random()));
    const stretch = Math.sqrt(FREEDOM / chiSquare);
    let fromOrigin = 0;
    for (let row = 0; row < size; row++) {
      noise[row] = normal() * stretch;
      let value = centre[row];
      for (let column = 0; column <= row; column++)
        value += root[row * size + column] * noise[column];
      points[start + row] = value;
      fromOrigin += value * value;
    }
    let density = 0;
    for (let at = 0; at < densities.length; at++) density += densities[at](points, start);
    return -fromOrigin / 2 - Math.log(density);
  };
}

/**
 * Fits weighted draws, with as many parts as they can bear. One t fits badly where a rare state
 * must be left quickly by either of two ways: that posterior is bent like an L.
 */
export function movedTo(
  [old]: Proposal,
  points: Float64Array,
  weights: Float64Array,
  random: Random,
): Proposal {
  const effective = effectiveDraws(weights);
  const whole = { ...momentsOf(points, weights, old, effective), share: 1 };
  const count = Math.min(MOST_PARTS, Math.floor(effective / DRAWS_PER_PART));
  if (count < 3) return [whole];

  const size = old.centre.length;
  const pointAt = (draw: number): number[] => [...points.subarray(draw * size, (draw + 1) * size)];
  const chosen = Float64Array.from([...resampled(weights, FITTED_POINTS, random)].flatMap(pointAt));
  let parts = Array.from(resampled(weights, count, random), (draw) => ({
    ...whole,
    centre: pointAt(draw) as readonly number[],
  }));
  // Expectation maximisation.
  for (let round = 0; round < ROUNDS; round++) {
    const claims = parts
      .map(densityOf)
      .map((density) => new Float64Array(FITTED_POINTS).map((_, at) => density(chosen, at * size)));
    const totals = claims.reduce((all, claim) => all.map((total, at) => total + claim[at]));
    parts = claims.map((claim) => {
      const own = claim.map((each, at) => each / totals[at]);
      const share = sum(own) / FITTED_POINTS;
      return {
        ...momentsOf(chosen, own, whole, share * effective),
        share: share * (1 - WHOLE_SHARE),
      };
    });
  }
  return [{ ...whole, share: WHOLE_SHARE }, ...parts];
}

function momentsOf(
  points: Float64Array,
  weights: Float64Array,
  old: Component,
  effective: number,
): Omit<Component, 'share'> {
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
  const kept = INERTIA / (INERTIA + effective);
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

function rootOf({ covariance }: Component): Float64Array {
  return new Float64Array(
    new CholeskyDecomposition(covariance as number[][]).lowerTriangularMatrix.to1DArray(),
  );
}

/** A component's density times its share, without the constant that the prior has too. */
function densityOf(component: Component): (points: Float64Array, start: number) => number {
  const { share, centre } = component;
  const size = centre.length;
  const root = rootOf(component);
  const noise = new Float64Array(size);
  let peak = share;
  for (let at = 0; at < size; at++) peak /= root[at * size + at];
  // The size is even, so the gamma functions cancel to a product.
  for (let at = 0; at < size / 2; at++) peak *= 1 + (2 * at) / FREEDOM;
  return (points, start) => {
    let squares = 0;
    for (let row = 0; row < size; row++) {
      let value = points[start + row] - centre[row];
      for (let column = 0; column < row; column++)
        value -= root[row * size + column] * noise[column];
      noise[row] = value / root[row * size + row];
      squares += noise[row] * noise[row];
    }
    let density = peak;
    const fall = FREEDOM / (FREEDOM + squares);
    for (let power = 0; power < (FREEDOM + size) / 2; power++) density *= fall;
    return density;
  };
}
