// Moves on the rates of meanings and features. Each keeps their weighted sum.
import { sum } from '../../statistics/summary.ts';
import type { Partition } from '../model/analysis.ts';
import { estimated, scaling } from './axes.ts';
import { wholeMove } from './parameter-moves.ts';
import type { Move, Part, Proposal, Step, Walk } from './walk.ts';

interface Rate {
  readonly value: Float64Array;
  readonly weight: number;
  readonly shape: Float64Array;
  readonly blocks: readonly number[];
}

const EXCHANGE_ROUNDS = 2;

export function rateMoves(walk: Walk): Move[] {
  const { state, analysis } = walk;
  const varying = analysis.partitions.filter(({ rateShape }) => rateShape);
  const byClock = [...Map.groupBy(varying, ({ clock }) => clock).values()];
  const exchanges = byClock.map((partitions): Move => {
    const rates = partitions.flatMap((partition) => ratesOf(walk, partition));
    const step = walk.step(2, 8, rates.length / 2);
    return {
      name: 'rate exchange',
      make() {
        for (let round = 0; round < EXCHANGE_ROUNDS; round++)
          walk.tryEach(pairs(walk, rates, step));
      },
    };
  });
  const shapes = varying.flatMap((partition) =>
    estimated(state, partition.rateShape).flatMap((shape) => [
      wholeMove(walk, 'rate shape', scaling(shape).shift, 'prior'),
      wholeMove(walk, 'rate spread', spreading(walk, partition, shape)),
    ]),
  );
  return [...exchanges, ...shapes];
}

function ratesOf(walk: Walk, partition: Partition): Rate[] {
  const values = walk.state.of(partition.rates);
  const blocksOf = walk.blocksBy(partition, 'rate');
  return partition.rates.map(({ weight }, at) => ({
    value: values.subarray(at, at + 1),
    weight,
    shape: walk.state.of(partition.rateShape as object),
    blocks: blocksOf.get(at) ?? [],
  }));
}

/** Pairs all the rates at random. Each pair shifts the odds in which it shares its weighted sum. */
function pairs(walk: Walk, rates: readonly Rate[], step: Step): Part[] {
  const left = [...rates];
  const draw = (): Rate => left.splice(walk.below(left.length), 1)[0];
  const logKernel = ({ value, shape }: Rate): number =>
    (shape[0] - 1) * Math.log(value[0]) - shape[0] * value[0];
  const vagueness = ({ shape, weight }: Rate): number => 1 / (shape[0] + weight);
  return Array.from({ length: rates.length >> 1 }, () => {
    const [one, other] = [draw(), draw()];
    return {
      blocks: [...one.blocks, ...other.blocks],
      values: [one.value, other.value],
      step,
      logPrior: () => logKernel(one) + logKernel(other),
      propose(stride) {
        const factor = Math.exp(stride * Math.sqrt(vagueness(one) + vagueness(other)));
        const [own, rest] = [one.weight * one.value[0], other.weight * other.value[0]];
        const scale = (own + rest) / (factor * own + rest);
        one.value[0] *= factor * scale;
        other.value[0] *= scale;
        return Math.log(factor * scale * scale);
      },
    };
  });
}

/** Changes the shape, and draws the rates together or apart to suit it. */
function spreading({ state }: Walk, { rates }: Partition, shape: Float64Array): Proposal {
  const values = state.of(rates);
  const weighted = (): number => sum(values.map((value, at) => value * rates[at].weight));
  return (stride) => {
    const [total, logs] = [weighted(), sum(values.map(Math.log))];
    const power = Math.exp(-stride / 2);
    shape[0] *= Math.exp(stride);
    values.set(values.map((value) => value ** power));
    const scale = total / weighted();
    values.set(values.map((value) => value * scale));
    return stride + (values.length - 1) * Math.log(power) + sum(values.map(Math.log)) - logs;
  };
}
