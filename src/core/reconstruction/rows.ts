/** Rows of numbers by key, of which only those in use take room. */
export class Rows {
  /** Replaced as it grows, so read it after `add`. */
  values = new Float32Array(1 << 14);
  /** Each key's place in `values`, or 0. */
  readonly starts: Int32Array;
  readonly keys: number[] = [];
  readonly width: number;

  constructor(keyCount: number, width: number) {
    this.starts = new Int32Array(keyCount);
    this.width = width;
  }

  /** The start of a key's row, which is made of zeros if it is new. */
  add(key: number): number {
    if (this.starts[key] > 0) return this.starts[key];
    const start = this.keys.push(key) * this.width;
    if (start + this.width > this.values.length) {
      const larger = new Float32Array(2 * (start + this.width));
      larger.set(this.values);
      this.values = larger;
    }
    return (this.starts[key] = start);
  }

  row(key: number): Float32Array {
    const start = this.add(key);
    return this.values.subarray(start, start + this.width);
  }
}
