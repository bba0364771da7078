// The rates of meanings or features, and how they go with what else is known of them.
import type { Interval } from '../../statistics/summary.ts';
import type { ColumnSummaries } from './traces.ts';

export interface Rate {
  readonly name: string;
  readonly column: string;
  /** 1 is the slowest. */
  readonly rank: number;
  readonly mean: number;
  readonly median: number;
  readonly hpd: Interval;
  readonly ess: number;
}

/** As BEASTling, BEAUti and MrBayes name them. */
const RATE =
  /^(?:featureClockRate:(?<model>[^:]+):(?<name>.+)|mutationRate\.(?:s:)?(?<part>.+)|m\{(?<number>\d+)\})$/;

/** A rate's column goes by the name of its meaning. */
export function columnLabel(column: string): string {
  const { name, part } = RATE.exec(column)?.groups ?? {};
  return name || part ? `rate of “${(name ?? part).replaceAll('_', ' ')}”` : column;
}

/** The slowest first. */
export function ratesIn(columns: ColumnSummaries): Rate[] {
  const found = [...columns].flatMap(([column, { mean, median, hpd, ess }]) => {
    const { model, name, part, number } = RATE.exec(column)?.groups ?? {};
    const own = name ?? part ?? (number && `partition ${number}`);
    return own ? { model, rate: { name: own, column, mean, median, hpd, ess } } : [];
  });
  const namesakes = Map.groupBy(found, ({ rate }) => rate.name);
  return found
    .sort((one, other) => one.rate.mean - other.rate.mean)
    .map(({ model, rate }, at) => {
      const isShared = model && namesakes.get(rate.name)?.length !== 1;
      const name = rate.name.replaceAll('_', ' ') + (isShared ? ` (${model})` : '');
      return { ...rate, name, rank: at + 1 };
    });
}
