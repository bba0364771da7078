// Moves on the parameters of the tree prior, the clocks and the substitution models.
import { sum } from '../../statistics/summary.ts';
import { keepingDistances } from './age-moves.ts';
import { estimated, scaling, substitutionAxes, together, treeAxis, type Axis } from './axes.ts';
import type { Column } from './prior.ts';
import { treeParameters } from './state.ts';
import type { Move, Part, Proposal, Walk } from './walk.ts';

/** Moves that need no likelihood are cheap, and so are repeated. */
const PRIOR_ROUNDS = 3;

export function wholeMove(
  walk: Walk,
  name: string,
  propose: Proposal,
  reach: 'prior' | 'data' = 'data',
): Move {
  const step = walk.step(0.2);
  return {
    name,
    make() {
      for (let round = reach === 'prior' ? PRIOR_ROUNDS : 1; round > 0; round--)
        walk.tryWhole(step, propose, reach);
    },
  };
}

export function treePriorMoves(walk: Walk): Move[] {
  const { state, analysis } = walk;
  const { prior } = analysis.tree;
  const scaled = (name: string) => (values: Float64Array) =>
    wholeMove(walk, name, scaling(values).shift, 'prior');
  const parameters = estimated(state, ...treeParameters(analysis));
  const moves = parameters.map(scaled('tree prior'));
  if (prior.kind !== 'skyline') return moves;
  const [sizes, groups] = [state.of(prior.sizes), state.of(prior.groups)];
  const regroup = (): number => {
    groups[walk.below(groups.length)]++;
    return --groups[walk.below(groups.length)] > 0 ? 0 : -Infinity;
  };
  return [
    ...moves,
    ...Array.from(sizes, (_, at) => sizes.subarray(at, at + 1)).map(scaled('skyline size')),
    wholeMove(walk, 'skyline level', together([...parameters, sizes].map(scaling)), 'prior'),
    wholeMove(walk, 'skyline groups', regroup, 'prior'),
  ];
}

export function clockMoves(walk: Walk): Move[] {
  const { state, analysis } = walk;
  const rates = clockAxes(walk);
  const moves = rates.map(({ shift }) => wholeMove(walk, 'clock rate', shift));
  if (analysis.tree.samplesAges) {
    const tree = treeAxis(walk);
    moves.push(wholeMove(walk, 'tree', tree.shift));
    if (rates.length > 0) moves.push(wholeMove(walk, 'time scale', together([tree], rates)));
  }
  const branches = Array.from({ length: state.root }, (_, node) => node);
  for (const each of walk.clocks) {
    const { clock } = each;
    if (clock.kind !== 'relaxed') continue;
    const spreads = estimated(state, clock.spread).map(scaling);
    moves.push(...spreads.map(({ shift }) => wholeMove(walk, 'clock spread', shift)));
    if (clock.categories < 2) continue;
    const alone = [...spreads, ...estimated(state, clock.rate).map(scaling)];
    // Without dates, the lengths and the rates of the branches can also trade off as a whole.
    if (analysis.tree.samplesAges) alone.push(treeAxis(walk));
    for (const { shift } of alone) {
      const propose: Proposal = (stride) =>
        keepingDistances(state, [each], branches, () => shift(stride));
      moves.push(wholeMove(walk, 'clock at constant distances', propose));
    }
  }
  return moves;
}

/** Every substitution model tries its first axis in one pass, then its second, and so on. */
export function substitutionMoves(walk: Walk): Move[] {
  const { state, analysis } = walk;
  const terms = new Map(walk.prior.parameters.map((term) => [term.id, term]));
  const rounds: Part[][] = [];
  for (const partition of analysis.partitions) {
    const blocksOf = walk.blocksBy(partition, 'substitution');
    partition.substitutions.forEach((substitution, at) => {
      substitutionAxes(substitution, state).forEach(({ values, term, shift }, round) => {
        (rounds[round] ??= []).push({
          blocks: blocksOf.get(at) ?? [],
          values: [values],
          logPrior: (terms.get(term) as Column).value,
          step: walk.step(0.3),
          propose: shift,
        });
      });
    });
  }
  return [
    ...rounds.map((parts) => ({ name: 'substitution model', make: () => walk.tryEach(parts) })),
    ...gammaAxes(walk).map(({ shift }) => wholeMove(walk, 'gamma shape', shift)),
  ];
}

/** The few quantities on which every column depends. They tend to be correlated. */
export function sharedAxes(walk: Walk): Axis[] {
  const { state, analysis } = walk;
  const shared = analysis.partitions.flatMap(({ substitutions }) =>
    substitutions.length === 1 && substitutions[0].frequencies.start.length === 2
      ? substitutions
      : [],
  );
  return [
    ...(analysis.tree.samplesAges ? [treeAxis(walk)] : []),
    ...clockAxes(walk),
    ...gammaAxes(walk),
    ...shared.flatMap((each) => substitutionAxes(each, state)),
  ];
}

/** Shifts the axes by the difference of two of the warm-up's positions (ter Braak and Vrugt 2008). */
export function jointMove(
  walk: Walk,
  axes: readonly Axis[],
  visited: () => readonly number[][],
): Move {
  const step = walk.step(0.5, 2);
  const propose: Proposal = (stride) => {
    const [one, other] = [0, 1].map(() => visited()[walk.below(visited().length)]);
    return sum(axes.map((axis, at) => axis.shift(stride * (one[at] - other[at]))));
  };
  return {
    name: 'joint',
    make() {
      if (axes.length < 2 || visited().length < 2) return;
      for (let round = 0; round < 2 * axes.length; round++) walk.tryWhole(step, propose);
    },
  };
}

function clockAxes({ state, analysis }: Walk): Axis[] {
  return estimated(state, ...analysis.clocks.map(({ rate }) => rate)).map(scaling);
}

function gammaAxes({ state, analysis }: Walk): Axis[] {
  return estimated(state, ...analysis.partitions.map(({ gamma }) => gamma?.shape)).map(scaling);
}
