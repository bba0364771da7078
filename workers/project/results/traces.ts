import type { TraceLog } from '../../../src/core/bayesian/results/logs.ts';
import { burninRows, columnOf, spaced } from '../../../src/core/bayesian/results/rows.ts';
import { chainsOf, leadingColumn, pooled } from '../../../src/core/bayesian/results/traces.ts';
import { correlation } from '../../../src/core/statistics/correlation.ts';
import { kernelDensity, type Bins } from '../../../src/core/statistics/density.ts';
import type { ChainSummary } from '../../../src/core/statistics/mcmc.ts';
import type { Session } from '../session.ts';
import { resultsAt } from './kept.ts';

type Point = readonly [x: number, y: number];

export interface TracePlots {
  readonly column: string;
  readonly other: string;
  readonly runs: readonly { name: string; trace: Point[]; density: Bins; joint: Point[] }[];
  readonly prior?: Bins;
  readonly correlation: number;
}

const TRACE_STRETCHES = 400;
const JOINT_POINTS = 1500;

export function columns(session: Session, burnin: number): [string, ChainSummary][] {
  return [...resultsAt(session, burnin).columns()];
}

/** Of one column, and of that one against another. Either may be left for this to choose. */
export function plots(
  session: Session,
  burnin: number,
  asked?: string,
  askedOther?: string,
): TracePlots {
  const { posterior, prior } = resultsAt(session, burnin).study;
  const { traces } = posterior;
  const names = traces[0].columns;
  const column = names.find((name) => name === asked) ?? leadingColumn(traces[0]);
  const others = names.filter((name) => name !== column);
  const other = others.find((name) => name === askedOther) ?? others[0] ?? column;
  const [chains, partners] = [column, other].map((name) => chainsOf(traces, name, burnin));
  const priors = prior.traces[0]?.columns.includes(column)
    ? pooled(chainsOf(prior.traces, column, burnin))
    : [];
  return {
    column,
    other,
    runs: traces.map((log, run) => ({
      name: log.name,
      trace: outline(log, chains[run], burnin),
      density: kernelDensity(chains[run]),
      joint: spaced(chains[run].length, Math.ceil(JOINT_POINTS / traces.length)).map(
        (at): Point => [chains[run][at], partners[run][at]],
      ),
    })),
    // The likelihood of a run without data is 0 or not a number, and so is no prior of anything.
    prior: priors.some(Boolean) && !/posterior/i.test(column) ? kernelDensity(priors) : undefined,
    correlation: correlation(pooled(chains), pooled(partners)),
  };
}

/** The lowest and the highest point of each stretch, so that no excursion is thinned away. */
function outline({ rows }: TraceLog, chain: Float64Array, burnin: number): Point[] {
  const states = columnOf(rows, 0, burninRows(rows, burnin));
  const step = Math.ceil(chain.length / TRACE_STRETCHES);
  const points: Point[] = [];
  for (let from = 0; from < chain.length; from += step) {
    let [low, high] = [from, from];
    for (let at = from; at < Math.min(chain.length, from + step); at++) {
      if (chain[at] < chain[low]) low = at;
      if (chain[at] > chain[high]) high = at;
    }
    for (const at of new Set([Math.min(low, high), Math.max(low, high)]))
      points.push([states[at], chain[at]]);
  }
  return points;
}
