// The rates of meanings and features. Each is a parameter of its own, so that a change of two of
// them leaves the other likelihoods alone.
import type { FeatureRate, Partition } from '../model/analysis.ts';
import { object, reference } from './classes.ts';
import { unitGamma, type Draft } from './draft.ts';

/** Up to this many rates, one move exchanges among them all. */
const ONE_MOVE = 12;
const WEIGHT_PER_RATE = 3;

/** Gives what each rate is called in an attribute. */
export function addRates(draft: Draft, { id, rates, rateShape }: Partition): (string | number)[] {
  if (!rateShape) return rates.map(({ start }) => start);
  const parameters = rates.map((rate) =>
    draft.sampled('real', rate.id, { value: rate.start, lower: 0 }),
  );
  const gamma = unitGamma(draft.parameter(rateShape, 2 + rates.length / 20));
  gamma.attributes.id = `featureClockRateGamma:${id}`;
  const priors = parameters.map((parameter, at) =>
    object('distribution', 'prior', { x: parameter }, [
      at === 0 ? gamma : reference('distr', `featureClockRateGamma:${id}`),
    ]),
  );
  draft.priors.push(
    object('distribution', 'product', { id: `featureClockRatePrior.s:${id}` }, priors),
  );
  return parameters;
}

/**
 * Rates of like weight are of like size, so each row of a square of them has a move that tunes its
 * own step. Moves within the columns join the rows.
 */
export function addRateMoves(draft: Draft): void {
  const estimated = draft.analysis.partitions.filter(({ rateShape }) => rateShape);
  for (const partitions of Map.groupBy(estimated, ({ clock }) => clock).values()) {
    const rates = partitions.flatMap((each) => each.rates).sort((a, b) => a.weight - b.weight);
    const exchange = (name: string, some: readonly FeatureRate[], share: number): void => {
      if (some.length < 2) return;
      const weights = some.map(({ weight }) => weight).join(' ');
      const weight = share * WEIGHT_PER_RATE * some.length;
      draft.move('deltaExchange', `rates:${partitions[0].id}:${name}`, weight, { delta: 0.3 }, [
        ...some.map(({ id }) => reference('parameter', id)),
        object('weightvector', 'integer', { value: weights, estimate: false }),
      ]);
    };
    if (rates.length <= ONE_MOVE) {
      exchange('all', rates, 1);
      continue;
    }
    const side = Math.floor(Math.sqrt(rates.length));
    for (let line = 0; line < side; line++) {
      const isInRow = (_: unknown, at: number): boolean =>
        Math.floor((at * side) / rates.length) === line;
      exchange(`row${line + 1}`, rates.filter(isInRow), 0.6);
      exchange(
        `column${line + 1}`,
        rates.filter((_, at) => at % side === line),
        0.4,
      );
    }
  }
}
