// Moves on the ages and rates just below the focus.
import { plausibleRange } from '../model/distribution.ts';
import type { BranchRates } from './branch-rates.ts';
import { exp, log } from './elementary.ts';
import type { State } from './state.ts';
import type { Move, Step, Walk } from './walk.ts';

export function ageMoves(walk: Walk): Move[] {
  const { state, likelihood, analysis } = walk;
  const { ages, children, parents, tips, root } = state;
  const relaxed = walk.clocks.filter(({ categories }) => categories > 1);
  const byNode = (size: number, most?: number): Step[] =>
    Array.from(ages, () => walk.step(size, most));
  const childrenOf = (node: number): number[] =>
    node < tips ? [] : [children[2 * node], children[2 * node + 1]];
  const branchesAt = (node: number): number[] =>
    node === root ? childrenOf(node) : [node, ...childrenOf(node)];
  const forChildren = (name: string, make: (node: number) => void): Move => ({
    name,
    make() {
      for (const child of childrenOf(likelihood.focus)) make(child);
    },
  });
  const forAges = (name: string, make: (node: number) => void): Move => ({
    name,
    make() {
      if (likelihood.focus === root) make(root);
      for (const child of childrenOf(likelihood.focus)) if (child >= tips) make(child);
    },
  });
  const shiftAge = (node: number, stride: number): number => {
    const floor = state.floor(node);
    for (const branch of branchesAt(node)) likelihood.touch(branch);
    if (node === root) {
      ages[root] = floor + (ages[root] - floor) * exp(stride);
      return stride;
    }
    const range = ages[parents[node]] - floor;
    ages[node] = floor + range * reflected((ages[node] - floor) / range + stride);
    return range > 0 ? 0 : -Infinity;
  };

  const moves = relaxed.map((clock) => rateMove(clock, byNode(0.3, 0.7)));
  function rateMove({ positions, categories }: BranchRates, steps: Step[]): Move {
    return forChildren('branch rate', (node) =>
      walk.tryBelow(steps[node], (stride) => {
        positions[node] = categories * reflected(positions[node] / categories + stride);
        likelihood.touch(node);
        return positions[node] < categories ? 0 : -Infinity;
      }),
    );
  }
  if (!analysis.tree.samplesAges) return moves;

  const [ageSteps, stretchSteps] = [byNode(0.2, 0.7), byNode(0.1, 1)];
  moves.push(
    forAges('age', (node) => walk.tryBelow(ageSteps[node], (stride) => shiftAge(node, stride))),
    forChildren('subtree', (node) => {
      if (childrenOf(node).every((child) => child < tips)) return;
      walk.tryBelow(stretchSteps[node], (stride) => {
        const logRatio = stretch(state, node, stride);
        if (state.length(node) < 0) return -Infinity;
        for (const each of state.upwards(node)) likelihood.touch(each);
        return logRatio;
      });
    }),
  );
  if (relaxed.length > 0) {
    const steps = byNode(0.1, 0.7);
    moves.push(
      forAges('age at constant distances', (node) =>
        walk.tryBelow(steps[node], (stride) =>
          keepingDistances(state, relaxed, branchesAt(node), () => shiftAge(node, stride)),
        ),
      ),
    );
  }
  const tipSteps = tipStepsOf(walk);
  if (tipSteps.size === 0) return moves;
  const tipMove = forChildren('age of a language', (node) => {
    if (!tipSteps.has(node)) return;
    walk.tryBelow(tipSteps.get(node), (stride) => {
      ages[node] += stride;
      likelihood.touch(node);
      return ages[node] >= 0 && state.length(node) > 0 ? 0 : -Infinity;
    });
  });
  return [...moves, tipMove];
}

/** Shifts a language together with the ancestors that sit close above it, and that would block it. */
export function lineageMoves(walk: Walk): Move[] {
  const { state, analysis } = walk;
  if (!analysis.tree.samplesAges) return [];
  return Array.from(tipStepsOf(walk), ([tip, step]) => ({
    name: 'age of a lineage',
    make: () =>
      walk.tryWhole(step, (stride) => {
        stretch(state, state.root, 0, () => (state.ages[tip] += stride));
        return state.ages[tip] >= 0 ? 0 : -Infinity;
      }),
  }));
}

/** A step for each language whose age is sampled. */
function tipStepsOf(walk: Walk): Map<number, Step> {
  const { tipDates, start } = walk.analysis.tree;
  const steps = new Map<number, Step>();
  for (const { language, age } of tipDates) {
    if (typeof age === 'number') continue;
    const [lower, upper] = plausibleRange(age);
    steps.set(
      language,
      walk.step(Math.min(upper - lower, start.ages[walk.state.root]) / 5, Infinity),
    );
  }
  return steps;
}

/**
 * Scales each node's distance from its older child, which dated languages cannot block. Without
 * them it scales all the ages. Gives the log Jacobian.
 */
export function stretch(
  state: State,
  top: number,
  logFactor: number,
  moveTips?: () => void,
): number {
  const nodes = state.upwards(top).filter((node) => node >= state.tips);
  const gaps = nodes.map((node) => state.ages[node] - state.floor(node));
  const factor = exp(logFactor);
  moveTips?.();
  nodes.forEach((node, at) => (state.ages[node] = state.floor(node) + factor * gaps[at]));
  return nodes.length * logFactor;
}

/** Makes a change, and moves the branches' rates so that their amounts of change stay nearly the same. */
export function keepingDistances(
  state: State,
  clocks: readonly BranchRates[],
  branches: readonly number[],
  change: () => number,
): number {
  const lengths = branches.map((node) => state.length(node));
  const before = clocks.map((clock) => branches.map((node) => clock.smoothed(node)));
  let logRatio = change();
  clocks.forEach((clock, which) => {
    before[which].forEach(({ logRate, slope }, at) => {
      const length = state.length(branches[at]);
      const shrinking = length === lengths[at] ? 0 : log(lengths[at] / length);
      logRatio += clock.aim(branches[at], logRate + shrinking, slope);
    });
  });
  return logRatio;
}

/** Folds a number back between 0 and 1. */
function reflected(share: number): number {
  return Math.abs(share - 2 * Math.round(share / 2));
}
