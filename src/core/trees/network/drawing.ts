import type { Split } from './weights.ts';

export interface NetworkDrawing {
  /** x and y of each vertex in turn, in units of distance. */
  readonly points: Float64Array;
  /** For each edge: its two vertices and its split. */
  readonly edges: Int32Array;
  /** The vertex of each language on the circle. */
  readonly vertices: Int32Array;
}

/**
 * The planar splits graph in the equal-angle layout (Dress and Huson 2004). It walks round the
 * circle, keeping the path of open splits from language 0. A split that ends under others is passed
 * up through them, and each such crossing is one parallelogram.
 */
export function drawNetwork(splits: readonly Split[], count: number): NetworkDrawing {
  const points = [0, 0];
  const edges: number[] = [];
  const vertices = new Int32Array(count);
  const open: number[] = [];
  const path = [0];
  const extend = (from: number, split: number): number => {
    const { first, last, weight } = splits[split];
    const angle = (Math.PI * (first + last)) / count;
    const vertex = points.length / 2;
    points.push(
      points[2 * from] + weight * Math.cos(angle),
      points[2 * from + 1] + weight * Math.sin(angle),
    );
    edges.push(from, vertex, split);
    return vertex;
  };
  const waiting = Array.from(splits.keys()).sort(
    (one, other) =>
      splits[other].first - splits[one].first || splits[one].last - splits[other].last,
  );
  for (let position = 1; position < count; position++) {
    while (splits[waiting[waiting.length - 1]]?.first === position) {
      open.push(waiting.pop() as number);
      path.push(extend(path[path.length - 1], open[open.length - 1]));
    }
    vertices[position] = path[path.length - 1];
    for (let depth = open.length - 1; depth >= 0; depth--) {
      const closing = open[depth];
      if (splits[closing].last !== position) continue;
      open.splice(depth, 1);
      for (let above = depth; above < open.length; above++) {
        path[above + 1] = extend(path[above], open[above]);
        edges.push(path[above + 1], path[above + 2], closing);
      }
      path.pop();
    }
  }
  return { points: Float64Array.from(points), edges: Int32Array.from(edges), vertices };
}
