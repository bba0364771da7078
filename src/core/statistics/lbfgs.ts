/** Gives the function's value at a point, and writes its gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 5;
const TOLERANCE = 1e-6;

/**
 * Moves `point` towards the minimum of a convex function by L-BFGS (Liu and Nocedal 1989).
 * `curvature` is a rough guess at the second derivative in each coordinate.
 */
export function minimize(
  objective: Objective,
  point: Float64Array,
  curvature: Float64Array,
  steps: number,
): number {
  const size = point.length;
  let gradient = new Float64Array(size);
  let value = objective(point, gradient);
  let scale = 0.2;
  const pairs: { move: Float64Array; change: Float64Array; product: number }[] = [];
  for (let step = 0; step < steps; step++) {
    const move = gradient.slice();
    const shares = pairs.map((pair) => {
      const share = dot(pair.move, move) / pair.product;
      addTo(move, -share, pair.change);
      return share;
    });
    for (let at = 0; at < size; at++) move[at] *= scale / curvature[at];
    for (let index = pairs.length - 1; index >= 0; index--) {
      const pair = pairs[index];
      addTo(move, shares[index] - dot(pair.change, move) / pair.product, pair.move);
    }
    const slope = dot(gradient, move);
    if (!(slope > TOLERANCE * TOLERANCE)) break;
    const next = new Float64Array(size);
    let [length, reached] = [1, NaN];
    for (addTo(point, -length, move); ; addTo(point, (length /= 2), move)) {
      reached = objective(point, next);
      if (reached <= value - 1e-4 * length * slope || length < TOLERANCE) break;
    }
    const change = gradient;
    let spread = 0;
    for (let at = 0; at < size; at++) {
      move[at] *= -length;
      change[at] = next[at] - change[at];
      spread += change[at] ** 2 / curvature[at];
    }
    const [product, gain] = [dot(move, change), value - reached];
    [gradient, value] = [next, reached];
    if (!(product > 0) || gain < TOLERANCE * Math.abs(value)) break;
    scale = product / spread;
    if (pairs.unshift({ move, change, product }) > MEMORY) pairs.pop();
  }
  return value;
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

function addTo(target: Float64Array, factor: number, source: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}
