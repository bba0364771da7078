// Directions in which the state can be shifted, each on a logarithmic scale.
import { sum } from '../../statistics/summary.ts';
import type { Parameter, Substitution } from '../model/analysis.ts';
import { priorId } from '../model/ids.ts';
import { stretch } from './age-moves.ts';
import { exp, log } from './elementary.ts';
import type { State } from './state.ts';
import type { Proposal, Walk } from './walk.ts';

export interface Axis {
  /** What `shift` adds its stride to. */
  readonly position: () => number;
  readonly shift: Proposal;
}

export function scaling(values: Float64Array): Axis {
  return {
    position: () => log(values[0]),
    shift(stride) {
      for (let at = 0; at < values.length; at++) values[at] *= exp(stride);
      return values.length * stride;
    },
  };
}

/** The values of those that are estimated. */
export function estimated(state: State, ...parameters: (Parameter | undefined)[]): Float64Array[] {
  return parameters.flatMap((parameter) => (parameter?.prior ? [state.of(parameter)] : []));
}

/** Shifts some axes up and others down by one stride. */
export function together(up: readonly Axis[], down: readonly Axis[] = []): Proposal {
  return (stride) =>
    sum(up.map((axis) => axis.shift(stride))) + sum(down.map((axis) => axis.shift(-stride)));
}

/** Stretches the tree, along with the parameters that then leave its prior as it is. */
export function treeAxis({ state, analysis }: Walk): Axis {
  const { prior } = analysis.tree;
  const gaps: Axis = {
    position() {
      let total = 0;
      for (let node = state.tips; node <= state.root; node++)
        total += state.ages[node] - state.floor(node);
      return log(total);
    },
    shift: (stride) => stretch(state, state.root, stride),
  };
  const up = 'populationSize' in prior ? estimated(state, prior.populationSize) : [];
  if (prior.kind === 'skyline') up.push(state.of(prior.sizes));
  const down = 'birthRate' in prior ? estimated(state, prior.birthRate) : [];
  return { ...gaps, shift: together([gaps, ...up.map(scaling)], down.map(scaling)) };
}

/** Each with the values that it changes, and the name of their prior. */
export function substitutionAxes(
  substitution: Substitution,
  state: State,
): (Axis & { values: Float64Array; term: string })[] {
  const { frequencies } = substitution;
  const parameters =
    substitution.kind === 'covarion' ? [substitution.alpha, substitution.switchRate] : [];
  const axes = parameters.flatMap((parameter) =>
    estimated(state, parameter).map((values) => ({
      ...scaling(values),
      values,
      term: priorId(parameter.id),
    })),
  );
  if (!frequencies.isEstimated) return axes;
  const values = state.of(frequencies);
  const odds = Array.from({ length: values.length === 2 ? 1 : values.length }, (_, which) => ({
    values,
    term: priorId(frequencies.id),
    position: () => log(values[which] / (1 - values[which])),
    shift(stride: number): number {
      values[which] *= exp(stride);
      const total = sum(values);
      for (let at = 0; at < values.length; at++) values[at] /= total;
      return stride - values.length * log(total);
    },
  }));
  return [...axes, ...odds];
}
