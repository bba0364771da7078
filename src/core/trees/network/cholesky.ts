/** Normal equations G·x = b, kept factored as unknowns come and go, at n² steps for each change. */
export class GrowingSystem {
  /** The lower factor of G. */
  private readonly rows: Float64Array[] = [];
  /** b after forward substitution. */
  private readonly forward: number[] = [];

  /** `products` is the new row of G, diagonal included, and is kept. */
  add(products: Float64Array, target: number): void {
    const { rows, forward } = this;
    const last = rows.length;
    for (let index = 0; index < last; index++) {
      const row = rows[index];
      products[index] = (products[index] - dot(row, products, index)) / row[index];
    }
    products[last] = Math.sqrt(products[last] - dot(products, products, last));
    const explained = forward.reduce((sum, value, index) => sum + value * products[index], 0);
    forward.push((target - explained) / products[last]);
    rows.push(products);
  }

  /** Givens rotations make the later rows triangular again. */
  remove(unknown: number): void {
    const { rows, forward } = this;
    rows.splice(unknown, 1);
    const cosines = new Float64Array(rows.length);
    const sines = new Float64Array(rows.length);
    for (let index = unknown; index < rows.length; index++) {
      const row = rows[index];
      let carried = row[unknown];
      for (let column = unknown; column < index; column++) {
        const next = row[column + 1];
        row[column] = cosines[column] * carried + sines[column] * next;
        carried = cosines[column] * next - sines[column] * carried;
      }
      row[index] = Math.sqrt(carried * carried + row[index + 1] * row[index + 1]);
      const cosine = (cosines[index] = carried / row[index]);
      const sine = (sines[index] = row[index + 1] / row[index]);
      const [value, next] = [forward[index], forward[index + 1]];
      forward[index] = cosine * value + sine * next;
      forward[index + 1] = cosine * next - sine * value;
    }
    forward.pop();
  }

  solve(): Float64Array {
    const solution = Float64Array.from(this.forward);
    for (let index = solution.length - 1; index >= 0; index--) {
      const row = this.rows[index];
      const value = (solution[index] /= row[index]);
      for (let column = 0; column < index; column++) solution[column] -= value * row[column];
    }
    return solution;
  }
}

/** Two running sums, so that one addition need not wait for the last. */
function dot(one: Float64Array, other: Float64Array, length: number): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < length; at += 2) {
    even += one[at] * other[at];
    odd += one[at + 1] * other[at + 1];
  }
  return even + odd + (at < length ? one[at] * other[at] : 0);
}
