import binary from '../../../kernels/built/delta.ts';
import { instantiate, layOut } from '../../../kernels/kernel.ts';
import { pairCount, type DistanceMatrix } from '../../distances/matrix.ts';

interface DeltaKernel {
  addQuartets(triangle: number, fourth: number, scratch: number, sums: number): void;
}

/** The kernel reads whole vectors, so up to this many cells past the end. */
const LANES = 4;

/**
 * Each language's mean delta score (Holland et al. 2002) over all quartets that hold it: 0 where
 * the distances fit a tree, 1 where they favour none. NaN with fewer than four languages.
 */
export function deltaScores(
  { names, values }: DistanceMatrix,
  progress: (share: number) => void,
): Float64Array {
  const count = names.length;
  const kernel = instantiate<DeltaKernel>(binary);
  const { triangle, scratch, sums } = layOut(kernel.memory, {
    triangle: [Float32Array, values.length + LANES],
    scratch: [Float32Array, count + LANES],
    sums: [Float64Array, count],
  });
  triangle.set(values);
  for (let fourth = 3; fourth < count; fourth++) {
    progress((fourth / count) ** 4);
    kernel.addQuartets(triangle.byteOffset, fourth, scratch.byteOffset, sums.byteOffset);
  }
  return sums.map((sum) => sum / ((pairCount(count - 1) * (count - 3)) / 3));
}
