import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, it } from 'vitest';
import { writeBeast } from '../../src/core/bayesian/beast/write.ts';
import { covarionAnalysis } from '../../src/core/bayesian/model/analysis.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { readNexusTrees } from '../../src/core/formats/nexus/read.ts';
import { flatten, leafNames } from '../../src/core/trees/flat.ts';
import type { Tree } from '../../src/core/trees/tree.ts';
import { scratch } from '../support/cli.ts';
import { lacksProgram } from '../support/outside.ts';
import { runBeast } from '../support/programs.ts';
import { wordlistOf } from '../support/wordlists.ts';
import { AWKWARD, awkward } from './samples.ts';

type Matrix = number[][];

const times = (one: Matrix, other: Matrix) =>
  one.map((row) =>
    row.map((_, to) => row.reduce((sum, cell, via) => sum + cell * other[via][to], 0)),
  );

/** By a short Taylor series and repeated squaring, where BEAST uses eigenvalues. */
function exponential(rates: Matrix, time: number) {
  const small = rates.map((row) => row.map((rate) => (rate * time) / 1024));
  let term = small.map((row, from) => row.map((_, to) => Number(from === to)));
  let sum = term;
  for (let power = 1; power < 10; power++) {
    term = times(term, small).map((row) => row.map((cell) => cell / power));
    sum = sum.map((row, from) => row.map((cell, to) => cell + term[from][to]));
  }
  for (let squarings = 0; squarings < 10; squarings++) sum = times(sum, sum);
  return sum;
}

const LABELS = ['A_B', 'Old_Norse', 'Xa_Xa_seed', 'hand', 'Oodham_x_y', 'language_6', 'prior_2'];

// Typed out from the wordlist: for each meaning, the unobservable column and then its sets.
const COLUMNS = {
  hand: ['0000000', '1100000', '0111000', '0000100', '0000011'],
  all_2: ['0000?0?', '11?0?0?', '0011?0?', '00?0?1?'],
  hill_big: ['00000?0', '10001?0', '01000?0', '00110?0', '00000?1'],
};

/** Felsenstein's pruning over slow 0, slow 1, fast 0 and fast 1, given that some language has each set. */
function logLikelihood(tree: Tree, logged: (column: string) => number | undefined) {
  const [alpha, switching, present] = ['alpha', 'switchRate', 'frequencies.2'].map(
    (name) => logged(`covarion.${name}`) as number,
  );
  const absent = 1 - present;
  const visible = absent * present * (alpha + 1);
  const rates = [
    [-alpha * present - switching, alpha * present, switching, 0],
    [alpha * absent, -alpha * absent - switching, 0, switching],
    [switching, 0, -present - switching, present],
    [0, switching, absent, -absent - switching],
  ].map((row) => row.map((rate) => rate / visible));
  const below = (node: Tree, column: string, rate: number): number[] => {
    if (node.children.length === 0) {
      const seen = column[LABELS.indexOf(node.name as string)];
      return ['0', '1', '0', '1'].map((state) => Number(seen === '?' || seen === state));
    }
    const [left, right] = node.children.map((child) => {
      const partial = below(child, column, rate);
      const time = (child.length as number) * Number(child.annotations?.rate ?? 1) * rate;
      return exponential(rates, time).map((row) =>
        row.reduce((sum, cell, to) => sum + cell * partial[to], 0),
      );
    });
    return left.map((value, state) => value * right[state]);
  };
  const terms = Object.entries(COLUMNS).flatMap(([meaning, [unseen, ...sets]]) => {
    const chance = (column: string) =>
      below(tree, column, logged(`rate.${meaning}`) ?? 1).reduce(
        (sum, value, state) => sum + (value * (state % 2 ? present : absent)) / 2,
        0,
      );
    return sets.map((set) => Math.log(chance(set) / (1 - chance(unseen))));
  });
  return terms.reduce((sum, term) => sum + term);
}

describe('BEAST XML', () => {
  it('stays well-formed whatever the names and notes', () => {
    const xml = writeBeast(covarionAnalysis(awkward), ['a --> b ---\u0000-']);
    expect(parseXml(xml).root?.name).toBe('beast');
    expect(xml).toContain('A_B = A & B');
  });

  it('needs three languages', () => {
    expect(() => covarionAnalysis(wordlistOf('DOCULECT|CONCEPT|COGID\nA|x|1\nB|x|1'))).toThrow(
      /three/,
    );
  });
});

describe.skipIf(lacksProgram('beast2-mcmc'))('real BEAST', () => {
  it('runs to the end with awkward names, and moves the tree and every parameter', () => {
    const analysis = covarionAnalysis(awkward, { meaningRates: true, chainLength: 2000 });
    const { trace, trees, output } = runBeast(scratch()(), writeBeast(analysis), '-java');
    expect(trace.Sample.at(-1)).toBe(2000);
    expect(Object.keys(trace)).toEqual(expect.arrayContaining(['rate.hand', 'clock.spread']));
    expect(
      Object.keys(trace).filter(
        (name) => new Set(trace[name]).size < 5 || !trace[name].every(Number.isFinite),
      ),
    ).toEqual([]);
    expect(output).not.toMatch(/exception|incorrectly calculated/i);
    const sampled = readNexusTrees(trees).map(({ tree }) => tree);
    const orders = sampled.map((tree) => leafNames(flatten(tree)));
    expect(orders[0].toSorted()).toEqual(LABELS.toSorted());
    expect(new Set(orders.map(String)).size).toBeGreaterThan(20);
    // The trees are logged to eight decimals.
    expect(trace.likelihood[2000]).toBeCloseTo(
      logLikelihood(sampled[2000], (name) => trace[name]?.[2000]),
      3,
    );
  });

  it('gives a fixed tree the likelihood of an independent pruning calculation', () => {
    const shape =
      '(((#0:0.1,#1:0.1):0.25,(#2:0.05,#3:0.05):0.3):0.15,(#4:0.4,(#5:0.2,#6:0.2):0.2):0.1);';
    const treeOf = (names: string[]) =>
      parseNewick(shape.replace(/#(\d)/g, (_, at) => `'${names[at].replaceAll("'", "''")}'`))[0];
    const analysis = covarionAnalysis(awkward, { clock: 'strict', chainLength: 200 });
    const xml = writeBeast({ ...analysis, startingTree: treeOf(AWKWARD) });
    const { trace } = runBeast(scratch()(), xml.replace(/<operator .*@Tree\.t.*/g, ''), '-java');
    for (const sample of [0, 100, 200]) {
      const expected = logLikelihood(treeOf(LABELS), (name) => trace[name]?.[sample]);
      expect(trace.likelihood[sample]).toBeCloseTo(expected, 8);
    }
  });
});
