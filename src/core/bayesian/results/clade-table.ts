const KEY = 0;
/** The tree and the node where the clade was first met. */
const TREE = 2;
const NODE = 3;
const COUNTS = 4;

/**
 * Counts clades by their 64-bit keys, apart for each part of a sample. Among ten million clades,
 * the chance that any two share a key is three in a million.
 */
export class CladeTable {
  size = 0;
  readonly parts: number;
  private readonly width: number;
  private records: Int32Array;
  /** A clade's number plus one, or 0 where the slot is free. */
  private slots = new Int32Array(2048);

  constructor(parts: number) {
    this.parts = parts;
    this.width = COUNTS + parts;
    this.records = new Int32Array(this.width * 1024);
  }

  /** Counts the clade at `node`, whose key is the pair of that number in `keys`. */
  add(keys: Int32Array, node: number, tree: number, part: number): void {
    const slot = this.slotOf(keys[2 * node], keys[2 * node + 1]);
    const isNew = this.slots[slot] === 0;
    if (isNew) this.slots[slot] = ++this.size;
    const { records } = this;
    const at = (this.slots[slot] - 1) * this.width;
    records[at + COUNTS + part]++;
    if (!isNew) return;
    records[at + KEY] = keys[2 * node];
    records[at + KEY + 1] = keys[2 * node + 1];
    records[at + TREE] = tree;
    records[at + NODE] = node;
    if (2 * this.size === this.slots.length) this.grow();
  }

  /** The number of a clade that was added. */
  find(keys: Int32Array, node: number): number {
    return this.slots[this.slotOf(keys[2 * node], keys[2 * node + 1])] - 1;
  }

  countIn(clade: number, part: number): number {
    return this.records[clade * this.width + COUNTS + part];
  }

  totals(): Int32Array {
    const totals = new Int32Array(this.size);
    for (let clade = 0; clade < this.size; clade++)
      for (let part = 0; part < this.parts; part++) totals[clade] += this.countIn(clade, part);
    return totals;
  }

  firstMet(clade: number): [tree: number, node: number] {
    return [this.records[clade * this.width + TREE], this.records[clade * this.width + NODE]];
  }

  private slotOf(low: number, high: number): number {
    const { slots, records, width } = this;
    const mask = slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = (slots[slot] - 1) * width;
      if (at < 0 || (records[at + KEY] === low && records[at + KEY + 1] === high)) return slot;
    }
  }

  private grow(): void {
    const records = new Int32Array(2 * this.records.length);
    records.set(this.records);
    this.records = records;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let clade = 0, at = 0; clade < this.size; clade++, at += this.width)
      this.slots[this.slotOf(records[at + KEY], records[at + KEY + 1])] = clade + 1;
  }
}
