// A dated binary tree that satisfies all that is required of it, or the reason why there is none.
import { matrixFrom } from '../../distances/matrix.ts';
import { DataError } from '../../errors.ts';
import { upgma } from '../../trees/upgma.ts';
import { listed } from '../../wording.ts';
import type { DatedTree } from './analysis.ts';
import { nest, upwards, type Group, type Nest } from './clades.ts';
import { centreOf, distributionText, plausibleRange, type Distribution } from './distribution.ts';

export interface Requirement extends Group {
  /** Of the clade, or with `originate` of its parent. A language without one is of age 0. */
  readonly age?: Distribution | number;
  readonly originate?: boolean;
  /** The age of the clade in a tree that the user gave. */
  readonly givenAge?: number;
}

type Node = Nest<Requirement>;
/** An end of the range of a node's age, and what sets it. */
type Bound = { readonly age: number; readonly by?: Requirement };

/** Beyond this many sisters, clustering takes longer than it saves. */
const MOST_CLUSTERED = 1500;

export interface Start {
  readonly tree: DatedTree;
  /** Why the given ages could not be kept, if there were any. */
  readonly misfit?: string;
}

/**
 * What the requirements leave open is clustered by `distance`. Given ages are kept if they fit the
 * calibrations. Ages in the outer 0.1% of a calibration count as ruled out.
 */
export function startingTree(
  names: readonly string[],
  requirements: readonly Requirement[],
  distance: (one: number, other: number) => number,
): Start {
  const root = nest(names, requirements);
  const floors = new Map<Node, Bound>();
  const floorOf = (node: Node): Bound => {
    if (!floors.has(node)) {
      const own = datingsOf(node).map((by) => ({ age: rangeOf(by)[0], by }));
      const bounds = [...node.children.map(floorOf), ...own];
      floors.set(node, bounds.reduce(later, { age: 0 }));
    }
    return floors.get(node) as Bound;
  };
  for (const node of upwards(root)) {
    if (node.children.length > 2) pairOrigins(node, floorOf);
    if (node.children.length > 2) node.children = clustered(node.children, distance);
    floorOf(node);
  }
  const nodes = upwards(root);
  for (const node of nodes) checkOrder(node, floorOf(node), names);

  const given = givenAges(nodes);
  const misfit = given && misfitOf(given, names);
  const ages = given && !misfit ? given : spacedAges(nodes, floorOf);
  const inner = nodes.filter(({ children }) => children.length > 0);
  const order = nodes.filter(({ children }) => children.length === 0);
  order.sort((a, b) => a.languages[0] - b.languages[0]);
  const numbers = new Map([...order, ...inner].map((node, at) => [node, at]));
  const parents = nodes.map(() => -1);
  for (const [node, at] of numbers) {
    for (const child of node.children) parents[numbers.get(child) as number] = at;
  }
  const tree = { parents, ages: Array.from(numbers.keys(), (node) => ages.get(node) as number) };
  return { tree, misfit };
}

function later(one: Bound, other: Bound): Bound {
  return other.age > one.age ? other : one;
}

function rangeOf({ age = 0 }: Requirement): readonly [number, number] {
  return typeof age === 'number' ? [age, age] : plausibleRange(age);
}

function originsOf({ groups }: Node): Requirement[] {
  return groups.filter(({ originate }) => originate);
}

function datingsOf(node: Node): Requirement[] {
  const own = node.groups.filter(({ age, originate }) => age !== undefined && !originate);
  return [...own, ...node.children.flatMap(originsOf)];
}

function ceilingOf(node: Node): Bound {
  const bounds = datingsOf(node).map((by): Bound => ({ age: rangeOf(by)[1], by }));
  return bounds.reduce((one, other) => (other.age < one.age ? other : one), { age: Infinity });
}

function joined(children: Node[]): Node {
  return { languages: children.flatMap(({ languages }) => languages), groups: [], children };
}

/** Gives each clade with a dated origin the youngest free sister, from the latest origin back. */
function pairOrigins(node: Node, floorOf: (node: Node) => Bound): void {
  const latest = (child: Node): number =>
    Math.min(...originsOf(child).map((by) => rangeOf(by)[1]), Number.MAX_VALUE);
  const dated = node.children.filter((child) => originsOf(child).length > 0);
  const free = node.children.filter((child) => originsOf(child).length === 0);
  dated.sort((a, b) => latest(a) - latest(b));
  while (dated.length > 0 && dated.length + free.length > 2) {
    free.sort((a, b) => floorOf(a).age - floorOf(b).age);
    const clade = dated.shift() as Node;
    const fits = free.length > 0 && floorOf(free[0]).age < latest(clade);
    free.push(joined([clade, (fits || dated.length === 0 ? free : dated).shift() as Node]));
  }
  node.children = [...dated, ...free];
}

/** Two nodes that hold all the sisters, by average linkage on a few languages of each. */
function clustered(sisters: Node[], distance: (one: number, other: number) => number): Node[] {
  if (sisters.length > MOST_CLUSTERED) {
    const half = sisters.length >> 1;
    const halves = [sisters.slice(0, half), sisters.slice(half)];
    return halves.map((some) => joined(clustered(some, distance)));
  }
  const samples = sisters.map(({ languages }) => languages.slice(0, 4));
  const { values } = matrixFrom(Array<string>(sisters.length).fill(''), (one, other) => {
    let sum = 0;
    for (const a of samples[one]) for (const b of samples[other]) sum += distance(a, b);
    return sum / (samples[one].length * samples[other].length);
  });
  const { parents, root } = upgma(values, sisters.length, () => {});
  const children = Array.from(parents, (): Node[] => []);
  for (let at = 0; at < root; at++) children[parents[at]].push(sisters[at] ?? joined(children[at]));
  return children[root];
}

function described(by: Requirement, names: readonly string[]): string {
  const members = listed(by.languages.map((language) => names[language]));
  return `${by.title} (${members}) at ${distributionText(by.age ?? 0)}`;
}

function checkOrder(node: Node, floor: Bound, names: readonly string[]): void {
  const ceiling = ceilingOf(node);
  const isFixedTip = node.children.length === 0 && floor.age === ceiling.age;
  if (!ceiling.by || floor.age < ceiling.age || isFixedTip) return;
  const older = floor.by ? described(floor.by, names) : 'the present';
  throw new DataError(
    `These dates conflict: ${described(ceiling.by, names)} cannot be later than ${older}.`,
    ceiling.by.place,
  );
}

/** The ages of the user's tree. A node that resolves a polytomy has the polytomy's age. */
function givenAges(nodes: readonly Node[]): Map<Node, number> | undefined {
  const ages = new Map<Node, number>();
  const settle = (node: Node, otherwise: number): void => {
    const given = node.groups.find(({ givenAge }) => givenAge !== undefined)?.givenAge;
    ages.set(node, given ?? otherwise);
  };
  const root = nodes[nodes.length - 1];
  settle(root, NaN);
  if (Number.isNaN(ages.get(root))) return undefined;
  for (const node of nodes.toReversed()) {
    for (const child of node.children) settle(child, ages.get(node) as number);
  }
  return ages;
}

function misfitOf(ages: Map<Node, number>, names: readonly string[]): string | undefined {
  for (const [node, age] of ages) {
    for (const by of datingsOf(node)) {
      const [lower, upper] = rangeOf(by);
      if (age >= lower && age <= upper) continue;
      return `its age for ${described(by, names)} is ${distributionText(age)}`;
    }
    const older = node.children.find((child) => (ages.get(child) as number) > age);
    if (older)
      return `${listed(older.languages.map((each) => names[each]))} would predate its parent`;
  }
  return undefined;
}

/** Dated nodes sit near their centres, and the others are spread evenly between them. */
function spacedAges(nodes: readonly Node[], floorOf: (node: Node) => Bound): Map<Node, number> {
  /** The nearest wished-for age at or below a node, and how many levels down that is. */
  const wishes = new Map<Node, { age: number; levels: number }>();
  for (const node of nodes) {
    const below = node.children.map((child) => wishes.get(child) ?? { age: 0, levels: 0 });
    const [own] = datingsOf(node).map(({ age = 0 }) =>
      typeof age === 'number' ? age : centreOf(age),
    );
    const age = Math.max(0, ...below.map((each) => each.age));
    const levels = Math.max(0, ...below.map((each) => each.levels + 1));
    wishes.set(node, own !== undefined && own > age ? { age: own, levels: 0 } : { age, levels });
  }
  const ages = new Map<Node, number>();
  const settle = (node: Node, parentAge: number): void => {
    const { age: wish, levels } = wishes.get(node) ?? { age: 0, levels: 0 };
    const floor = floorOf(node).age;
    const ceiling = Math.min(ceilingOf(node).age, parentAge);
    const isFixed = node.children.length === 0 && (floor === ceiling || !ceilingOf(node).by);
    if (isFixed && datingsOf(node).every((by) => rangeOf(by)[1] === floor)) ages.set(node, floor);
    else if (levels === 0 && wish > floor && wish < ceiling) ages.set(node, wish);
    else {
      const base = wish > floor && wish < ceiling ? wish : floor;
      const share = Math.max(levels, 1) / (Math.max(levels, 1) + 1);
      const top = ceiling < Infinity ? ceiling : 2 * base || 1 / share;
      ages.set(node, base + (top - base) * share);
    }
  };
  settle(nodes[nodes.length - 1], Infinity);
  for (const node of nodes.toReversed()) {
    for (const child of node.children) settle(child, ages.get(node) as number);
  }
  return ages;
}
