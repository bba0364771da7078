// BEAST runs each analysis, and every state that it logs is evaluated again here.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeBeast } from '../../src/core/bayesian/beast/write.ts';
import { parametersOf } from '../../src/core/bayesian/sampler/state.ts';
import { treesIn } from '../bayesian/support.ts';
import { lacksBeast, runMany } from '../support/beast-batch.ts';
import { analysisOf, CASES, chainOf } from './support.ts';

/** The analysis, starting from a logged tree, and each node's branch rate. */
function startingFrom(analysis, tree, height: number) {
  const [parents, ages, rates] = [[], [], []] as number[][];
  let inner = analysis.labels.length;
  const add = (node, age: number): number => {
    const children = node.children.map((child) => add(child, age - child.length));
    const at = children.length > 0 ? inner++ : analysis.labels.indexOf(node.name);
    for (const child of children) parents[child] = at;
    [parents[at], ages[at], rates[at]] = [-1, age, Number(node.annotations?.rate)];
    return at;
  };
  add(tree, height);
  return { rates, moved: { ...analysis, tree: { ...analysis.tree, start: { parents, ages } } } };
}

function chainAt(analysis, tree, logged: (column: string) => number) {
  const { moved, rates } = startingFrom(analysis, tree, logged('Tree.t:beastlingTree.height'));
  const chain = chainOf(moved);
  const { state, clocks } = chain.walk;
  const {
    partitions,
    tree: { prior },
  } = analysis;
  const frequencies = partitions.flatMap(({ substitutions }) =>
    substitutions.map((each) => each.frequencies),
  );
  for (const part of [...parametersOf(analysis), ...frequencies, prior.sizes, prior.groups].filter(
    Boolean,
  )) {
    const values = state.of(part);
    values.set(
      values.map((fixed, at) => logged(part.id) ?? logged(`${part.id}.${at + 1}`) ?? fixed),
    );
  }
  for (const { rates: each } of partitions) state.of(each).set(each.map(({ id }) => logged(id)));
  for (const clock of clocks) {
    clock.positions.forEach((_, node) => {
      const misses = Array.from({ length: clock.categories }, (_, category) => {
        clock.positions[node] = category;
        return Math.abs(clock.at(node) - rates[node]);
      });
      clock.positions[node] = misses.indexOf(Math.min(...misses));
    });
  }
  chain.walk.refresh();
  return chain;
}

describe.skipIf(lacksBeast())(
  'at the states that BEAST visits, every column equals its own',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'etymon-'));
    let analyses, runs;
    afterAll(() => rmSync(folder, { recursive: true }));
    beforeAll(async () => {
      analyses = await Promise.all(Object.values(CASES).map((each) => analysisOf(...each)));
      const longer = ({ chain, logs, ...rest }) => ({
        ...rest,
        chain: { ...chain, length: 1200 },
        logs: { ...logs, every: 400, trees: true },
      });
      runs = runMany(
        folder,
        analyses.map((each) => writeBeast(longer(each))),
      );
    });

    test.each(Object.keys(CASES).map((name, at) => [name, at] as const))('%s', (_, at) => {
      const { trace, read } = runs[at]();
      const [{ Sample, 'constraints:tree': constraints, ...columns }, trees] = [
        trace(),
        treesIn(read('run.nex')),
      ];
      expect(Sample).toHaveLength(4);
      if (analyses[at].tree.prior.rootAge) columns['constraints:tree'] = constraints;
      // BEAST finds a gamma's quantiles to about six digits.
      const { clocks, partitions } = analyses[at];
      const isRough = clocks[0].kind === 'relaxed' || partitions[0].gamma;
      trees.forEach((tree, sample) => {
        const ours = chainAt(analyses[at], tree, (column) => columns[column]?.[sample]).columns;
        expect(ours.map(({ id }) => id).toSorted()).toEqual(Object.keys(columns).toSorted());
        const misses = ours
          .map(({ id, value }) => [id, value(), columns[id][sample]] as const)
          .filter(
            ([, own, theirs]) =>
              !(Math.abs(own - theirs) < (isRough ? 1e-5 : 1e-9) * Math.max(1, Math.abs(theirs))),
          );
        expect(misses).toEqual([]);
      });
    });
  },
);
