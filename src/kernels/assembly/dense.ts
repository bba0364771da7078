// Products of small dense matrices of 32-bit floats, two rows by sixteen columns at a time.

/**
 * `out = max(floor, bias + left × right)`. `right` and `out` have `columns` floats in a row, a
 * multiple of 16. `left` is read with the given steps, in floats, so it may be a transpose. With
 * `bias` 0 nothing is added.
 */
export function multiply(
  out: usize,
  left: usize,
  right: usize,
  rows: i32,
  inner: i32,
  columns: i32,
  rowStep: i32,
  innerStep: i32,
  bias: usize,
  floor: f32,
): void {
  const least = f32x4.splat(floor);
  const rowBytes = 4 * columns;
  for (let row = 0; row < rows; row += 2) {
    // An odd last row is worked out twice.
    const next = min(row + 1, rows - 1);
    for (let column = 0; column < rowBytes; column += 64) {
      const zero = f32x4.splat(0);
      let a0 = bias ? v128.load(bias + column) : zero;
      let a1 = bias ? v128.load(bias + column, 16) : zero;
      let a2 = bias ? v128.load(bias + column, 32) : zero;
      let a3 = bias ? v128.load(bias + column, 48) : zero;
      let b0 = a0;
      let b1 = a1;
      let b2 = a2;
      let b3 = a3;
      let upper = left + 4 * row * rowStep;
      let lower = left + 4 * next * rowStep;
      const end = right + column + inner * rowBytes;
      for (let at = right + column; at < end; at += rowBytes) {
        const a = v128.load32_splat(upper);
        const b = v128.load32_splat(lower);
        let values = v128.load(at);
        a0 = f32x4.add(a0, f32x4.mul(a, values));
        b0 = f32x4.add(b0, f32x4.mul(b, values));
        values = v128.load(at, 16);
        a1 = f32x4.add(a1, f32x4.mul(a, values));
        b1 = f32x4.add(b1, f32x4.mul(b, values));
        values = v128.load(at, 32);
        a2 = f32x4.add(a2, f32x4.mul(a, values));
        b2 = f32x4.add(b2, f32x4.mul(b, values));
        values = v128.load(at, 48);
        a3 = f32x4.add(a3, f32x4.mul(a, values));
        b3 = f32x4.add(b3, f32x4.mul(b, values));
        upper += 4 * innerStep;
        lower += 4 * innerStep;
      }
      put(out + row * rowBytes + column, least, a0, a1, a2, a3);
      put(out + next * rowBytes + column, least, b0, b1, b2, b3);
    }
  }
}

function put(at: usize, least: v128, v0: v128, v1: v128, v2: v128, v3: v128): void {
  v128.store(at, f32x4.pmax(least, v0));
  v128.store(at, f32x4.pmax(least, v1), 16);
  v128.store(at, f32x4.pmax(least, v2), 32);
  v128.store(at, f32x4.pmax(least, v3), 48);
}

/** `out = bias + matrix × vector`, for a multiple of four columns. */
export function project(
  out: usize,
  matrix: usize,
  vector: usize,
  rows: i32,
  columns: i32,
  bias: f32,
): void {
  for (let row = 0; row < rows; row++) {
    let sums = f32x4.splat(0);
    for (let at = 0; at < 4 * columns; at += 16, matrix += 16) {
      sums = f32x4.add(sums, f32x4.mul(v128.load(matrix), v128.load(vector + at)));
    }
    sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
    store<f32>(out + 4 * row, bias + f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1));
  }
}

/** Moves each value into its column's range, for a multiple of four columns. */
export function confine(matrix: usize, least: usize, most: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < 4 * columns; at += 16, matrix += 16) {
      const raised = f32x4.pmax(v128.load(matrix), v128.load(least + at));
      v128.store(matrix, f32x4.pmin(raised, v128.load(most + at)));
    }
  }
}
