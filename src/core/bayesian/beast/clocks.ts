import type { Analysis, Clock } from '../model/analysis.ts';
import { priorId } from '../model/ids.ts';
import { object, reference } from './classes.ts';
import { density, TREE, unitGamma, type Draft } from './draft.ts';
import { treeWeight } from './tree-moves.ts';

/** The `@id` of the clock of that name. */
export function branchRates({ clocks }: Analysis, name: string): string {
  return `@branchRates.c:${clocks.find((clock) => clock.name === name)?.id}`;
}

export function addClock(draft: Draft, clock: Clock): void {
  const id = `branchRates.c:${clock.id}`;
  const common = { 'clock.rate': draft.parameter(clock.rate, 3) };
  if (!clock.rate.prior) draft.logs.push(reference('log', clock.rate.id));
  if (clock.kind === 'strict') return void draft.define('strictClock', id, common);

  const dimension = 2 * draft.analysis.languages.length - 2;
  const weight = treeWeight(draft);
  if (clock.kind === 'relaxed') {
    const { distribution, categories } = clock;
    const name = `rateCategories.c:${clock.id}`;
    const parameter = draft.sampled('integer', name, { dimension, value: 0 }, false);
    const spread = clock.spread && draft.parameter(clock.spread, 3);
    const rates =
      spread === undefined
        ? density({ kind: 'exponential', mean: 1 })
        : distribution === 'gamma'
          ? unitGamma(spread)
          : object('distr', 'logNormal', { M: 1, S: spread, meanInRealSpace: true });
    const inputs = { tree: TREE, rateCategories: parameter, numberOfDiscreteRates: categories };
    draft.define('relaxedClock', id, { ...common, ...inputs }, [rates]);
    const windowSize = Math.ceil(categories / 8);
    draft.move('integerWalk', `walk:${name}`, weight, { parameter, windowSize });
    draft.move('swap', `swap:${name}`, weight / 2, { intparameter: parameter });
    draft.move('redraw', `redraw:${name}`, weight, { parameter });
  } else {
    const [flagId, rateId] = [`Indicators.c:${clock.id}`, `clockrates.c:${clock.id}`];
    const indicators = draft.sampled('boolean', flagId, { dimension, value: false });
    const rates = draft.sampled('real', rateId, { dimension, value: 1, lower: 1e-9 });
    const inputs = { tree: TREE, indicators, rates, ratesAreMultipliers: clock.isCorrelated };
    draft.define('randomLocalClock', id, { ...common, ...inputs });
    const countId = `RandomRateChangesCount:${clock.id}`;
    const count = draft.define('sum', `count:${flagId}`, { arg: indicators });
    // A sum names its column after its argument, and a formula after itself.
    const column = { id: countId, expression: count.slice(1), parameter: count };
    draft.logs.push(object('log', 'formula', column));
    draft.prior(priorId(countId), count, object('distr', 'poisson', { lambda: Math.LN2 }));
    draft.prior(priorId(rateId), rates, unitGamma(draft.parameter(clock.shape, 2)));
    draft.move('flip', flagId, 1.5 * weight, { parameter: indicators });
    draft.move('scale', rateId, 1.5 * weight, { parameter: rates, scaleFactor: 0.5 });
  }
  const statistics = { id: `rate.c:${clock.id}`, tree: TREE, branchratemodel: `@${id}` };
  draft.logs.push(object('log', 'rateStatistics', statistics));
}
