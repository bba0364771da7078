import type { Element } from 'xast';
import { treePriorId } from '../model/ids.ts';
import { object, reference, type Attributes } from './classes.ts';
import { branchRates } from './clocks.ts';
import { TREE, type Draft } from './draft.ts';
import { GEOGRAPHY_ID } from './geography.ts';

const TOTALS = ['prior', 'likelihood', 'posterior'];

export function loggersOf(draft: Draft, treeExtension: string): Element[] {
  const { analysis, cladeStates, treeStates } = draft;
  const { name, logs, chain, geography, partitions } = analysis;
  const loggers: Element[] = [];
  const add = (id: string, inputs: Attributes, columns: Element[]): void => {
    loggers.push(
      object('logger', 'logger', { id: `log:${id}`, ...inputs, logEvery: logs.every }, columns),
    );
  };
  const trees = (suffix: string, log: Element): void =>
    add(`trees${suffix}`, { fileName: `${name}${suffix}.${treeExtension}`, mode: 'tree' }, [log]);
  const annotated = (clock?: string, ...metadata: Element[]): Element => {
    const branchratemodel = clock && branchRates(analysis, clock);
    return object(
      'log',
      'annotatedTree',
      { tree: TREE, branchratemodel, dp: logs.decimals },
      metadata,
    );
  };

  const totals = TOTALS.map((id) => reference('log', id));
  if (logs.screen) add('screen', {}, [object('log', 'ess', { arg: '@posterior' }), ...totals]);
  if (logs.probabilities || logs.parameters) {
    const parameters = logs.parameters ? [...draft.logs, ...termsOf(draft)] : [];
    add('trace', { fileName: `${name}.log` }, [
      ...(logs.probabilities ? totals : []),
      ...draft.dates,
      ...parameters,
    ]);
  }
  const varying = analysis.clocks.filter(({ kind }) => kind !== 'strict');
  if (logs.trees) {
    const clocks = varying.filter((each) => partitions.some(({ clock }) => clock === each.name));
    // The main file is always there, for whatever reads the results.
    trees('', annotated(clocks.length === 1 ? clocks[0].name : undefined));
    if (clocks.length > 1)
      for (const each of clocks)
        trees(`_${each.id.replace(/\W/g, '_')}_rates`, annotated(each.name));
    if (clocks.length > 0 && logs.plainTrees) trees('_pure', annotated());
  }
  if (chain.ignoresData) return loggers;
  const geoClock = varying.find((each) => each.name === geography?.clock)?.name;
  if (geography?.logsLocations || geoClock) {
    const inputs = { id: 'location', likelihood: `@${GEOGRAPHY_ID}`, value: 0 };
    trees('_geography', annotated(geoClock, object('metadata', 'placeLog', inputs)));
  }
  if (treeStates.length > 0)
    trees('_reconstructed', object('log', 'treeWithStates', { tree: TREE }, treeStates));
  if (cladeStates.length > 0) add('states', { fileName: `${name}_reconstructed.log` }, cladeStates);
  return loggers;
}

/** The tree's prior density and, if asked for, every other term of the posterior. */
function termsOf({ analysis, priors, likelihoods, dates }: Draft): Element[] {
  const { logs, chain, tree } = analysis;
  if (!logs.terms) return [reference('log', treePriorId(tree.prior.kind))];
  const logged = new Set(dates.map(({ attributes }) => attributes.idref));
  return [...priors, ...(chain.ignoresData ? [] : likelihoods)]
    .map(({ attributes }) => attributes.id as string)
    .filter((id) => !logged.has(id))
    .map((id) => reference('log', id));
}
