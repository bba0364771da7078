// Felsenstein's pruning, written from the models' definitions and sharing nothing with the product.
import type { Tree } from '../../src/core/trees/tree.ts';

type Matrix = number[][];

const times = (one: Matrix, other: Matrix) =>
  one.map((row) =>
    row.map((_, to) => row.reduce((sum, cell, via) => sum + cell * other[via][to], 0)),
  );

/** By a short Taylor series and repeated squaring, where BEAST uses eigenvalues. */
function exponential(rates: Matrix, time: number) {
  const small = rates.map((row) => row.map((rate) => (rate * time) / 2 ** 14));
  let term = small.map((row, from) => row.map((_, to) => Number(from === to)));
  let sum = term;
  for (let power = 1; power < 10; power++) {
    term = times(term, small).map((row) => row.map((cell) => cell / power));
    sum = sum.map((row, from) => row.map((cell, to) => cell + term[from][to]));
  }
  for (let squarings = 0; squarings < 14; squarings++) sum = times(sum, sum);
  return sum;
}

export interface Process {
  rates: Matrix;
  root: number[];
  /** What is seen of each state. */
  visible: string[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Scaled to one visible change in a unit of time. */
function processOf(
  root: number[],
  visible: string[],
  rate: (from: number, to: number) => number,
): Process {
  const raw = root.map((_, from) => root.map((_, to) => (from === to ? 0 : rate(from, to))));
  const changes = sum(
    raw.map((row, from) => root[from] * sum(row.filter((_, to) => visible[to] !== visible[from]))),
  );
  const rates = raw.map((row, from) =>
    row.map((each, to) => (from === to ? -sum(row) : each) / changes),
  );
  return { rates, root, visible };
}

export function reversible(
  shares: number[],
  visible: string[],
  exchange = (_from: number, _to: number) => 1,
) {
  return processOf(shares, visible, (from, to) => exchange(from, to) * shares[to]);
}

/** Slow 0, slow 1, fast 0 and fast 1. */
export function covarion(shares: number[], alpha: number, switching: number) {
  return processOf(
    [...shares, ...shares].map((share) => share / 2),
    ['0', '1', '0', '1'],
    (from, to) => {
      if (from % 2 === to % 2) return switching;
      return from >> 1 === to >> 1 ? shares[to % 2] * (from < 2 ? alpha : 1) : 0;
    },
  );
}

/** A column has a symbol or `?` for each of the `labels`. `speeds` are equally likely. */
export function logLikelihood(
  tree: Tree,
  labels: string[],
  { rates, root, visible }: Process,
  columns: string[],
  unobservable: string[],
  speeds = [1],
) {
  const below = (node: Tree, column: string, speed: number): number[] => {
    if (node.children.length === 0) {
      const seen = column[labels.indexOf(node.name as string)];
      return visible.map((state) => Number(seen === '?' || seen === state));
    }
    const [left, right] = node.children.map((child) => {
      const partial = below(child, column, speed);
      const time = (child.length as number) * Number(child.annotations?.rate ?? 1) * speed;
      return exponential(rates, time).map((row) => sum(row.map((cell, to) => cell * partial[to])));
    });
    return left.map((value, state) => value * right[state]);
  };
  const chance = (column: string) =>
    sum(
      speeds.map((speed) =>
        sum(below(tree, column, speed).map((value, state) => value * root[state])),
      ),
    ) / speeds.length;
  const observable = 1 - sum(unobservable.map(chance));
  return sum(columns.map((column) => Math.log(chance(column) / observable)));
}
