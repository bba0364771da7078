import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { sum } from '../../src/core/statistics/summary.ts';
import { ancestorsIn } from '../../src/core/traits/ancestors.ts';
import { Forest } from '../../src/core/traits/forest.ts';
import { CHANGES, STATES } from '../../src/core/traits/models.ts';
import { keepTips } from '../../src/core/traits/samples.ts';
import type { Tree } from '../../src/core/trees/tree.ts';
import { samplesOf } from './support.ts';

/** exp(Qt), as a tiny step squared many times. */
function transition(rates: readonly number[], length: number) {
  let change = STATES.map(() => [0, 0, 0, 0]);
  for (const [at, [from, to]] of CHANGES.entries()) {
    change[from][to] = (rates[at] * length) / 2 ** 50;
  }
  for (const from of STATES)
    change[from][from] = (-(rates[2 * from] + rates[2 * from + 1]) * length) / 2 ** 50;
  for (let step = 0; step < 50; step++) {
    const last = change;
    change = last.map((row) =>
      row.map((cell, to) => 2 * cell + sum(row.map((each, via) => each * last[via][to]))),
    );
  }
  return change.map((row, from) => row.map((cell, to) => cell + Number(from === to)));
}

/** For each state of the root, its chance together with the tips'. Tips without a state are unknown. */
function joint(tree: Tree, states: Record<string, number>, rates: readonly number[]) {
  const below = (node: Tree): number[] =>
    node.children.reduce<number[]>(
      (product, child) => {
        const own = below(child);
        return transition(rates, child.length!).map(
          (row, from) => product[from] * sum(row.map((each, to) => each * own[to])),
        );
      },
      STATES.map((state) => Number((states[node.name ?? ''] ?? state) === state)),
    );
  const [stationary] = transition(rates, 5000);
  return below(tree).map((each, state) => each * stationary[state]);
}

const NEWICK = '((a:0.3,b:0,(c:2.5,d:0.01):0):0.2,((e:0.4):0.1,f:40):0.7,g:0.05);';
const [TREE] = parseNewick(NEWICK);
const [SAMPLE] = samplesOf(NEWICK);
const named = (states: ArrayLike<number>) =>
  Object.fromEntries(SAMPLE.tips.map((name, tip) => [name, states[tip]]));

test('pruning equals the sum over all states, with polytomies, no length, long branches and dropped tips', () =>
  fc.assert(
    fc.property(
      fc.array(fc.double({ min: 0.05, max: 30, noNaN: true }), { minLength: 8, maxLength: 8 }),
      fc.array(fc.nat(3), { minLength: 7, maxLength: 7 }),
      fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
      (rates, states, kept) => {
        const forest = new Forest([
          { ...keepTips(SAMPLE, kept), states: Uint8Array.from(kept, (tip) => states[tip]) },
        ]);
        forest.setRates('dependent', rates);
        const known = Object.fromEntries(kept.map((tip) => [SAMPLE.tips[tip], states[tip]]));
        const expected = Math.log(sum(joint(TREE, known, rates)));
        expect(forest.logLikelihood(0, 0)).toBeCloseTo(expected, 5);
        expect(forest.condition(0, 0)).toBeCloseTo(expected, 5);
      },
    ),
    { numRuns: 40 },
  ));

describe('ancestors', () => {
  const rates = [0.5, 1, 2, 0.4, 0.3, 1.5, 0.8, 0.6];
  const lineage = { ...SAMPLE, states: Uint8Array.of(0, 1, 3, 1, 2, 2, 0) };

  test("the root's states have their exact chances", () => {
    const exact = joint(TREE, named(lineage.states), rates);
    const [root] = ancestorsIn(lineage, 'dependent', rates).chances;
    for (const state of STATES) expect(root[state]).toBeCloseTo(exact[state] / sum(exact), 7);
  });

  test('a history ends in the data, and halfway along a branch has the exact chances', () => {
    const halved = parseNewick(NEWICK.replace('c:2.5', '(c:1.25,halfway:0):1.25'))[0];
    const exact = STATES.map((halfway) =>
      sum(joint(halved, { ...named(lineage.states), halfway }, rates)),
    );
    const counts = [0, 0, 0, 0];
    const maps = 800;
    for (let seed = 0; seed < maps; seed++) {
      const { tree, history } = ancestorsIn(lineage, 'dependent', rates, { seed });
      const ends = history.map((branch) => branch.at(-1)!.state);
      expect(SAMPLE.tips.map((name) => ends[tree.names.indexOf(name)])).toEqual([
        ...lineage.states,
      ]);
      expect(history.slice(1).map(([{ state }]) => state)).toEqual(
        Array.from(tree.parents.slice(1), (parent) => ends[parent]),
      );
      counts[history[tree.names.indexOf('c')].findLast(({ from }) => from <= 0.5)!.state]++;
    }
    for (const state of STATES)
      expect(Math.abs(counts[state] / maps - exact[state] / sum(exact))).toBeLessThan(0.05);
  });
});
