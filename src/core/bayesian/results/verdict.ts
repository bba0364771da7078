// Whether a run can be trusted, and what to do if not.
import { summarizeChains, type ChainSummary } from '../../statistics/mcmc.ts';
import { mean, variance } from '../../statistics/summary.ts';
import { counted, grouped, listed, percent } from '../../wording.ts';
import { agreementOf, credibilities } from './clades.ts';
import type { TraceLog } from './logs.ts';
import { columnLabel } from './rates.ts';
import { burninRows } from './rows.ts';
import type { TreeSample } from './sample.ts';
import { chainsOf, leadingColumn, type ColumnSummaries } from './traces.ts';

export interface Verdict {
  readonly converged: boolean;
  readonly headline: string;
  /** What is wrong, or else what was checked. */
  readonly findings: readonly string[];
  readonly advice: string;
  /** A burn-in that would leave out the climb, if the one in use does not. */
  readonly burnin?: number;
}

export const LEAST_ESS = 200;
export const MOST_R_HAT = 1.05;
const MOST_MEAN_DEVIATION = 0.05;
const MOST_DIFFERENCE = 0.25;
/** Standard deviations below the level of a run's second half, where a chain is still climbing. */
const FAR_BELOW = 6;
const TOPOLOGY = 'the shape of the tree';

export function verdictOn(
  traces: readonly TraceLog[],
  columns: ColumnSummaries,
  trees: TreeSample | undefined,
  burnin: number,
): Verdict {
  const runs = Math.max(traces.length, trees?.runs.length ?? 0);
  const quantities = [...columns, ...(trees ? treeQuantities(trees) : [])];
  const varying = quantities.filter(([, { ess }]) => ess > 0).sort((a, b) => a[1].ess - b[1].ess);
  const scarce = varying.filter(([, { ess }]) => ess < LEAST_ESS);
  const apart = quantities.filter(([, { rHat }]) => rHat > MOST_R_HAT);
  apart.sort((one, other) => other[1].rHat - one[1].rHat);
  const agreement = trees && agreementOf(trees);
  const supportsDiffer =
    agreement !== undefined &&
    (agreement.meanDeviation > MOST_MEAN_DEVIATION ||
      agreement.largestDifference > MOST_DIFFERENCE);
  const longer = Math.max(0, ...traces.map((run) => climbOf(run, burnin)));
  const sides = runs > 1 ? 'The runs, or their halves,' : 'The two halves of the run';
  const named = (some: typeof varying, figure: (each: ChainSummary) => string): string =>
    listed(
      some.map(([name, each]) => `${columnLabel(name)} (${figure(each)})`),
      2,
    );
  const findings = [
    longer > 0 && 'The chain was still climbing when the burn-in ended.',
    varying.length === 0 && 'Nothing varies from one sample to the next.',
    scarce.length > 0 &&
      `The effective sample size (ESS) is below ${LEAST_ESS} for ${named(scarce, ({ ess }) => grouped(Math.floor(ess)))}.`,
    apart.length > 0 &&
      `${sides} disagree: R-hat is above ${MOST_R_HAT} for ${named(apart, ({ rHat }) => rHat.toFixed(2))}.`,
    supportsDiffer &&
      `The supports of clades differ by up to ${agreement.largestDifference.toFixed(2)} between the ${agreement.between}.`,
  ].filter((finding) => finding !== false);

  if (findings.length === 0) {
    const [name, { ess }] = varying[0];
    return {
      converged: true,
      headline: runs > 1 ? `The ${runs} runs have converged.` : 'The run shows no sign of trouble.',
      findings: [
        `The least effective sample size (ESS) is ${grouped(Math.floor(ess))}, for ${columnLabel(name)}. ${sides} agree.`,
      ],
      advice: runs > 1 ? '' : 'One run can be stuck unnoticed, so add a second with another seed.',
    };
  }
  const headline = runs > 1 ? 'The runs have not converged.' : 'The run has not converged.';
  if (longer > 0) {
    const advice = `Raise the burn-in to ${percent(longer)}.`;
    return { converged: false, headline, findings, advice, burnin: longer };
  }
  return { converged: false, headline, findings, advice: adviceOn(runs, varying[0]?.[1].ess) };
}

function adviceOn(runs: number, leastEss: number | undefined): string {
  if (leastEss === undefined) return 'Wait for more samples. If it stays so, the chain is stuck.';
  if (leastEss < LEAST_ESS) {
    const times = counted(Math.max(2, Math.ceil(LEAST_ESS / leastEss)), 'time');
    return `Run at least ${times} as long (BEAST goes on with -resume), or add runs with other seeds.`;
  }
  return runs > 1
    ? 'Check that the runs are of the same analysis. If so, some are stuck: run them longer, and start more.'
    : 'Try a longer burn-in, or run longer. A second run with another seed shows which half to trust.';
}

function treeQuantities(sample: TreeSample): [string, ChainSummary][] {
  const quantities: [string, Float64Array][] = [[TOPOLOGY, credibilities(sample).scores]];
  if (sample.isDated) {
    const walker = sample.walker();
    const ages = new Float64Array(sample.count).map(
      (_, tree) => walker.load(sample.row(tree)).ages()[walker.size - 1],
    );
    // Logs round their lengths, which makes even a fixed age vary a little.
    const isFixed = Math.sqrt(variance(ages)) < 1e-3 * mean(ages);
    if (!isFixed) quantities.push(['the age of the root', ages]);
  }
  return quantities.map(([name, values]) => [name, summarizeChains(sample.byRun(values))]);
}

/** The burn-in, in twentieths, that a run needs if it has too little. Else 0. */
function climbOf(run: TraceLog, burnin: number): number {
  const [chain = []] = run.columns.length > 0 ? chainsOf([run], leadingColumn(run), 0) : [];
  const late = chain.slice(Math.floor(chain.length / 2));
  const [level, spread] = [mean(late), Math.sqrt(variance(late))];
  const first = burninRows(run.rows, burnin);
  if (late.length < 10 || burnin >= 0.5 || !(chain[first] < level - FAR_BELOW * spread)) return 0;
  const arrival = chain.findIndex((value) => value >= level - spread);
  return arrival > first ? Math.ceil((20 * arrival) / chain.length) / 20 : 0;
}
