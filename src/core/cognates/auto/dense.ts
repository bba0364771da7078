import dense from '../../../kernels/built/dense.ts';
import { instantiate, layOut } from '../../../kernels/kernel.ts';

interface Exports {
  multiply(...values: number[]): void;
  project(...values: number[]): void;
  confine(...values: number[]): void;
}

export interface Product {
  readonly rows: number;
  readonly inner: number;
  /** A multiple of 16. */
  readonly columns: number;
  /** The left matrix is stored as `inner` rows of this length, to be read as its transpose. */
  readonly transposed?: number;
  /** Added to each row, after which negative values become 0. */
  readonly bias?: Float32Array;
}

/** Matrices, row by row, and the arithmetic that works on them alone. */
export interface Matrices<Name extends string> {
  readonly matrices: Readonly<Record<Name, Float32Array>>;
  multiply(out: Float32Array, left: Float32Array, right: Float32Array, shape: Product): void;
  /** `out = bias + matrix × vector`, whose length is a multiple of four. */
  project(
    out: Float32Array,
    matrix: Float32Array,
    vector: Float32Array,
    rows: number,
    bias: number,
  ): void;
  /** Moves each value into its column's range. */
  confine(matrix: Float32Array, least: Float32Array, most: Float32Array, rows: number): void;
}

export function createMatrices<Name extends string>(sizes: Record<Name, number>): Matrices<Name> {
  const kernel = instantiate<Exports>(dense);
  const plan = Object.entries<number>(sizes).map(([name, size]) => [name, [Float32Array, size]]);
  return {
    matrices: layOut(kernel.memory, Object.fromEntries(plan)) as Record<Name, Float32Array>,
    multiply: (out, left, right, { rows, inner, columns, transposed, bias }) =>
      kernel.multiply(
        out.byteOffset,
        left.byteOffset,
        right.byteOffset,
        rows,
        inner,
        columns,
        transposed ? 1 : inner,
        transposed ?? 1,
        bias?.byteOffset ?? 0,
        bias ? 0 : -Infinity,
      ),
    project: (out, matrix, vector, rows, bias) =>
      kernel.project(
        out.byteOffset,
        matrix.byteOffset,
        vector.byteOffset,
        rows,
        vector.length,
        bias,
      ),
    confine: (matrix, least, most, rows) =>
      kernel.confine(matrix.byteOffset, least.byteOffset, most.byteOffset, rows, least.length),
  };
}
