// The transducer's log-linear weights. An outcome's weight is a product of two factors: one for the
// input (the parent's sound and its neighbours) and one for the sound that was last written.
import { GAP, type Alphabet } from '../alphabet.ts';
import { changePrior, silenceIn } from '../change-prior.ts';
import { CONTEXTS } from '../grid.ts';
import type { Features } from '../options.ts';

/** The features that share a condition. Each fires on one slot: an outcome, or a kind of outcome. */
interface Group {
  readonly ofKinds: boolean;
  readonly slots: number[];
  /** Indices into the weights. */
  readonly features: number[];
}

/** One of the two factors, in one situation. */
export interface Factor {
  readonly branch: number;
  readonly groups: readonly Group[];
  /** For each outcome, its weight before learning, and its kind. */
  readonly base: Float64Array;
  readonly kinds: Uint8Array;
  /** A further factor on the gap's base. */
  readonly silence: number;
}

const KINDS = 3;
const TEMPLATES = 7;
/** The root has no branch, so its number serves for the features of all branches. */
const UNIVERSAL = 0;
/** The prior chance that an insertion goes on, as those of affixes do. */
const GOING_ON = 0.4;

export class Weights {
  values = new Float64Array();
  /** The exponential of each value. */
  private powers = new Float64Array();
  private count = 0;
  /** What each branch may write. The gap is a deletion, or the end of the insertions. */
  readonly outcomes: readonly Uint16Array[];
  readonly alphabet: Alphabet;
  private readonly features: Features;
  private readonly groups = new Map<number, Group>();
  private readonly inputs: Pick<Factor, 'base' | 'kinds'>[];
  private readonly ones: Float64Array;
  /** By slot. A product holds only for the outcomes of the branch in hand; the sums rest at 0. */
  private readonly products: Float64Array;
  private readonly sums: Float64Array;

  constructor(alphabet: Alphabet, outcomes: readonly Uint16Array[], features: Features) {
    const { size, shares } = alphabet;
    const prior = changePrior(alphabet);
    this.alphabet = alphabet;
    this.outcomes = outcomes;
    this.features = features;
    this.ones = new Float64Array(size).fill(1);
    this.products = new Float64Array(size + KINDS);
    this.sums = new Float64Array(size + KINDS);
    this.inputs = Array.from({ length: size + 1 }, (_, from) => ({
      base:
        from < size
          ? prior.subarray(from * size, (from + 1) * size)
          : shares.map((share, to) => (to === GAP ? 1 - GOING_ON : GOING_ON * share)),
      kinds: new Uint8Array(size).map((__, to) => (to === GAP ? 0 : to === from ? 1 : 2)),
    }));
  }

  /** `from` is a sound, or the gap before an insertion, or `size` after one. */
  inputKey(branch: number, context: number, from: number): number {
    const seen = this.features.context ? context : 0;
    return (branch * CONTEXTS + seen) * (this.alphabet.size + 1) + from;
  }

  /** Operation and faithfulness features, alone and in context. */
  inputFactor(key: number, create: boolean): Factor {
    const { size, classes } = this.alphabet;
    const from = key % (size + 1);
    const context = Math.floor(key / (size + 1)) % CONTEXTS;
    const branch = Math.floor(key / (size + 1) / CONTEXTS);
    const kind = from < size ? classes[from] : KINDS;
    const groups: Group[] = [];
    this.gather(groups, branch, 0, kind, true, create);
    this.gather(groups, branch, 1, from, false, create);
    if (this.features.context) {
      this.gather(groups, branch, 2, kind * CONTEXTS + context, true, create);
      this.gather(groups, branch, 3, from * CONTEXTS + context, false, create);
    }
    const { base, kinds } = this.inputs[from];
    return { branch, groups, base, kinds, silence: from < size ? silenceIn(context, kind) : 1 };
  }

  /** Markedness features: the sound written, it after the last, and the two as classes. */
  outputFactor(branch: number, last: number, create: boolean): Factor {
    const { classes } = this.alphabet;
    const groups: Group[] = [];
    if (this.features.markedness) {
      this.gather(groups, branch, 4, 0, false, create);
      this.gather(groups, branch, 5, last, false, create);
      this.gather(groups, branch, 6, classes[last], true, create);
    }
    return { branch, groups, base: this.ones, kinds: classes, silence: 1 };
  }

  /** Only what has been seen to happen has a feature of its own. */
  addOutcome({ groups }: Factor, outcome: number): void {
    for (const { ofKinds, slots, features } of groups) {
      if (ofKinds || slots.includes(outcome)) continue;
      slots.push(outcome);
      features.push(this.count++);
    }
  }

  /** The values, with zeros for the features that are new. */
  extended(): Float64Array<ArrayBuffer> {
    const values = new Float64Array(this.count);
    values.set(this.values);
    return values;
  }

  use(values: Float64Array<ArrayBuffer>): void {
    this.values = values;
    if (this.powers.length !== values.length) this.powers = new Float64Array(values.length);
    for (let at = 0; at < values.length; at++) this.powers[at] = Math.exp(values[at]);
  }

  /** Writes the factor for each of its branch's outcomes, in their order, from `start` on. */
  evaluate(
    { branch, groups, base, kinds, silence }: Factor,
    target: Float64Array,
    start: number,
  ): void {
    const { products, powers } = this;
    const { size } = this.alphabet;
    const outcomes = this.outcomes[branch];
    for (let at = 0; at < outcomes.length; at++) products[outcomes[at]] = 1;
    products[size] = products[size + 1] = products[size + 2] = 1;
    products[GAP] = silence;
    for (const { slots, features } of groups) {
      for (let at = 0; at < slots.length; at++) products[slots[at]] *= powers[features[at]];
    }
    for (let at = 0; at < outcomes.length; at++) {
      const outcome = outcomes[at];
      target[start + at] = base[outcome] * products[outcome] * products[size + kinds[outcome]];
    }
  }

  /** The reverse: adds an amount for each outcome to the features that fire on it. */
  spread(factor: Factor, amounts: Float64Array, start: number, target: Float64Array): void {
    const { sums } = this;
    const { size } = this.alphabet;
    const outcomes = this.outcomes[factor.branch];
    sums[size] = sums[size + 1] = sums[size + 2] = 0;
    for (let at = 0; at < outcomes.length; at++) {
      sums[outcomes[at]] = amounts[start + at];
      sums[size + factor.kinds[outcomes[at]]] += amounts[start + at];
    }
    for (const { slots, features } of factor.groups) {
      for (let at = 0; at < slots.length; at++) target[features[at]] += sums[slots[at]];
    }
    for (let at = 0; at < outcomes.length; at++) sums[outcomes[at]] = 0;
  }

  /** Each template comes twice: for the branch, and for all branches. */
  private gather(
    found: Group[],
    branch: number,
    template: number,
    condition: number,
    ofKinds: boolean,
    create: boolean,
  ): void {
    const { size } = this.alphabet;
    for (const scope of this.features.universals ? [branch, UNIVERSAL] : [branch]) {
      const key = (scope * TEMPLATES + template) * (size + KINDS + 1) * CONTEXTS + condition;
      let group = this.groups.get(key);
      if (!group && create) {
        const slots = ofKinds ? [size, size + 1, size + 2] : [];
        this.groups.set(key, (group = { ofKinds, slots, features: slots.map(() => this.count++) }));
      }
      if (group) found.push(group);
    }
  }
}
