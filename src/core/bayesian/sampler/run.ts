// Several chains of one analysis, as plain data that can be stored and taken up again.
import type { Pool } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import type { Analysis } from '../model/analysis.ts';
import { Results } from '../results/results.ts';
import { studyOf } from '../results/runs.ts';
import { LEAST_ESS, type Verdict } from '../results/verdict.ts';
import type { Checkpoint, Sample } from './chain.ts';
import { refuseUnsupported } from './limits.ts';
import { inferOptions, type InferOptions, type InferSettings } from './options.ts';
import { logsOf } from './output.ts';
import sweepChain from './sweep-chain.task.ts';

export interface Run {
  readonly id: string;
  readonly analysis: Analysis;
  readonly settings: InferSettings;
  readonly columns: readonly string[];
  readonly chains: readonly {
    readonly checkpoint?: Checkpoint;
    readonly samples: readonly Sample[];
  }[];
  /** In sweeps: how long steps are tuned, how far apart samples are, and when they are next judged. */
  readonly warmUp: number;
  readonly every: number;
  readonly goal: number;
  readonly seconds: number;
  /** At the last judging. */
  readonly leastEss?: number;
  readonly isDone: boolean;
}

const WARM_UP = 200;
/** Of a run of fixed time, the most that the warm-up may take. */
const WARM_UP_SHARE = 0.3;
const ROUND_SECONDS = 1.5;
const GROWTH = 1.15;
const MOST_SAMPLES = 2500;
/** A run that has not converged by now is given up. */
const MOST_SWEEPS = 1_000_000;
const BURN_IN = 0.1;

export function newRun(analysis: Analysis, options: InferOptions = {}): Run {
  const settings = parseOptions(inferOptions, options);
  refuseUnsupported(analysis);
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
    analysis,
    settings,
    columns: [],
    chains: Array.from({ length: settings.chains }, () => ({ samples: [] })),
    warmUp: WARM_UP,
    every: 1,
    goal: WARM_UP + LEAST_ESS,
    seconds: 0,
    isDone: false,
  };
}

/** The run a moment later. It is judged at set numbers of sweeps, so timing changes no result. */
export async function advance(run: Run, pool: Pool): Promise<Run> {
  const { id, analysis, warmUp, every, goal, settings } = run;
  const { seed, seconds: limit = Infinity } = settings;
  const began = performance.now();
  const turns = Math.ceil(run.chains.length / pool.size);
  const seconds = Math.min(ROUND_SECONDS, limit / 10, limit - run.seconds) / turns;
  const shared = { id, analysis, seed, warmUp, every, until: goal, seconds };
  const stints = await Promise.all(
    run.chains.map(({ checkpoint }, chain) =>
      pool.run(sweepChain, { ...shared, chain, checkpoint }),
    ),
  );
  const chains = stints.map(({ checkpoint, samples }, at) => ({
    checkpoint,
    samples: [...run.chains[at].samples, ...samples],
  }));
  const sweeps = chains.map(({ checkpoint }) => checkpoint.sweeps);
  const grown = { ...run, chains, columns: stints[0].columns };
  const next = Math.min(...sweeps) < goal ? grown : judged(grown);
  const spent = run.seconds + (performance.now() - began) / 1000;
  return {
    ...next,
    seconds: spent,
    warmUp: spent > WARM_UP_SHARE * limit ? Math.min(warmUp, Math.max(...sweeps)) : warmUp,
    isDone: next.isDone || (spent >= limit && hasSamples(next)),
  };
}

export function hasSamples({ chains }: Run): boolean {
  return chains.every(({ samples }) => samples.length > 1);
}

/** How far it has come, from 0 to 1, and what it is doing. */
export function progressOf(run: Run): [share: number, stage: string] {
  const { seconds: limit } = run.settings;
  const sweeps = Math.min(...run.chains.map(({ checkpoint }) => checkpoint?.sweeps ?? 0));
  const ess = run.leastEss ?? 0;
  const share = limit
    ? run.seconds / limit
    : 0.1 * Math.min(1, sweeps / run.warmUp) + (0.8 * ess) / LEAST_ESS;
  const sampling = ess > 0 ? `Sampling, least ESS ${Math.floor(ess)}` : 'Sampling';
  return [Math.min(0.99, share), sweeps <= run.warmUp ? 'Warming up' : sampling];
}

export function verdictOf(run: Run): Verdict {
  return new Results(studyOf(logsOf(run)), 0).verdict();
}

function judged(run: Run): Run {
  const results = new Results(studyOf(logsOf(run)), 0);
  const { converged, burnin = 0 } = results.verdict();
  const sizes = Array.from(results.columns().values(), ({ ess }) => ess).filter((ess) => ess > 0);
  const isHopeless = sizes.length === 0 || run.goal >= MOST_SWEEPS;
  const isTimed = run.settings.seconds !== undefined;
  const goal = Math.ceil(Math.max(run.goal + LEAST_ESS / 2, run.goal * (isTimed ? 2 : GROWTH)));
  const every = run.goal - run.warmUp > MOST_SAMPLES * run.every ? 2 * run.every : run.every;
  // What was sampled while a chain was still climbing goes, so that the files need no burn-in.
  const chains = run.chains.map(({ checkpoint, samples }) => ({
    checkpoint,
    samples: samples.slice(burnin * samples.length).filter(({ sweep }) => sweep % every === 0),
  }));
  const leastEss = sizes.length > 0 ? Math.min(...sizes) : undefined;
  const isDone = !isTimed && (isHopeless || (converged && passesAsRead(run)));
  return isDone ? { ...run, goal, leastEss, isDone } : { ...run, chains, goal, every, leastEss };
}

/** Users also judge the samples after the usual burn-in, and as the one run that the files hold. */
function passesAsRead(run: Run): boolean {
  const filed = { ...run, chains: [{ samples: run.chains.flatMap(({ samples }) => samples) }] };
  const passes = (each: Run, burnin: number): boolean =>
    new Results(studyOf(logsOf(each)), burnin).verdict().converged;
  return passes(run, BURN_IN) && passes(filed, BURN_IN) && passes(filed, 0);
}
