// Moves on the rates of meanings and features. Each keeps their weighted sum.
import { sum } from '../../statistics/summary.ts';
import type { Partition } from '../model/analysis.ts';
import { estimated, scaling, treeAxis, type Axis } from './axes.ts';
import { exp, log } from './elementary.ts';
import { wholeMove } from './parameter-moves.ts';
import type { Move, Part, Proposal, Step, Turn, Walk } from './walk.ts';

interface Rate {
  readonly value: Float64Array;
  readonly weight: number;
  readonly shape: Float64Array;
  readonly blocks: readonly number[];
}

export function rateMoves(walk: Walk): Move[] {
  const { state, analysis } = walk;
  const varying = analysis.partitions.filter(({ rateShape }) => rateShape);
  const byClock = [...Map.groupBy(varying, ({ clock }) => clock).values()];
  const exchanges = byClock.flatMap((partitions): Move[] => {
    const rates = partitions.flatMap((partition) => ratesOf(walk, partition));
    const step = walk.step(2, 8, rates.length / 2);
    const exchange = { name: 'rate exchange', make: () => walk.tryEach(pairs(walk, rates, step)) };
    const scale = scaleOf(walk, partitions);
    if (!scale) return [exchange, exchange];
    const turns = rates.map((rate) => alone(walk, rate, rates, scale));
    return [exchange, { name: 'one rate', make: () => walk.tryInTurn(turns) }];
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

/** What multiplies the amount of change in these datasets and in no other, if anything free does. */
function scaleOf(walk: Walk, partitions: readonly Partition[]): Axis | undefined {
  const { partitions: all, clocks, tree } = walk.analysis;
  const clock = clocks.find(({ name }) => name === partitions[0].clock);
  if (all.some((each) => each.clock === clock?.name && !each.rateShape)) return undefined;
  const [rate] = estimated(walk.state, clock?.rate);
  if (rate) return scaling(rate);
  const isFlat = tree.start.ages.slice(0, walk.state.tips).every((age) => age === 0);
  return tree.samplesAges &&
    isFlat &&
    tree.tipDates.length === 0 &&
    all.length === partitions.length
    ? treeAxis(walk)
    : undefined;
}

/** Changes the amount of change in one meaning. The others keep theirs, since `scale` makes up for their rates. */
function alone(walk: Walk, rate: Rate, rates: readonly Rate[], scale: Axis): Turn {
  const total = sum(rates.map(({ value, weight }) => weight * value[0]));
  const probe = (stride: number): void => void (rate.value[0] *= exp(stride));
  return {
    blocks: rate.blocks,
    step: walk.step(0.7),
    probe,
    propose(stride) {
      probe(stride);
      let growth = 0;
      for (const { value, weight } of rates) growth += (weight * value[0]) / total;
      for (const { value } of rates) value[0] /= growth;
      return stride - rates.length * log(growth) + scale.shift(log(growth));
    },
  };
}

/** Pairs all the rates at random. Each pair shifts the odds in which it shares its weighted sum. */
function pairs(walk: Walk, rates: readonly Rate[], step: Step): Part[] {
  const left = [...rates];
  const draw = (): Rate => left.splice(walk.below(left.length), 1)[0];
  const logKernel = ({ value, shape }: Rate): number =>
    (shape[0] - 1) * log(value[0]) - shape[0] * value[0];
  const vagueness = ({ shape, weight }: Rate): number => 1 / (shape[0] + weight);
  return Array.from({ length: rates.length >> 1 }, () => {
    const [one, other] = [draw(), draw()];
    return {
      blocks: [...one.blocks, ...other.blocks],
      values: [one.value, other.value],
      step,
      logPrior: () => logKernel(one) + logKernel(other),
      propose(stride) {
        const factor = exp(stride * Math.sqrt(vagueness(one) + vagueness(other)));
        const [own, rest] = [one.weight * one.value[0], other.weight * other.value[0]];
        const scale = (own + rest) / (factor * own + rest);
        one.value[0] *= factor * scale;
        other.value[0] *= scale;
        return log(factor * scale * scale);
      },
    };
  });
}

/** Changes the shape, and draws the rates together or apart to suit it. */
function spreading({ state }: Walk, { rates }: Partition, shape: Float64Array): Proposal {
  const values = state.of(rates);
  const weighted = (): number => sum(values.map((value, at) => value * rates[at].weight));
  return (stride) => {
    const [total, logs] = [weighted(), sum(values.map(log))];
    const power = exp(-stride / 2);
    shape[0] *= exp(stride);
    values.set(values.map((value) => exp(power * log(value))));
    const scale = total / weighted();
    values.set(values.map((value) => value * scale));
    return stride + (values.length - 1) * log(power) + sum(values.map(log)) - logs;
  };
}
