// The project's run of the sampler. It is stored apart from the project, whose file it would swamp.
import { stemOf } from '../../src/core/bayesian/beast/paths.ts';
import type { Analysis } from '../../src/core/bayesian/model/analysis.ts';
import { needsBeast } from '../../src/core/bayesian/sampler/limits.ts';
import { inferOptions, type InferOptions } from '../../src/core/bayesian/sampler/options.ts';
import { logsOf, traceLines, treeLines } from '../../src/core/bayesian/sampler/output.ts';
import {
  advance,
  hasSamples,
  newRun,
  progressOf,
  type Run,
} from '../../src/core/bayesian/sampler/run.ts';
import { messageOf, UsageError } from '../../src/core/errors.ts';
import type { OutputFile } from '../../src/core/formats/files.ts';
import { memoize } from '../../src/core/memoize.ts';
import { asCommand } from '../../src/core/run/options.ts';
import { VERSION } from '../../src/core/version.ts';
import { browserPool } from '../browser-pool.ts';
import type { WorkerPool } from '../pool.ts';
import { resolvedOf } from './bayesian/setup.ts';
import { database } from './database.ts';
import { keepLogs, NO_LOGS, openLogs } from './results/kept.ts';
import type { Session } from './session.ts';
import { runKey } from './storage.ts';

export interface Status {
  readonly state: 'running' | 'paused' | 'done';
  readonly share: number;
  readonly stage: string;
  readonly samples: number;
  readonly seconds: number;
  readonly isTimed: boolean;
  readonly command: string;
  /** Whether the config or the data has changed since the run began. */
  readonly stale: boolean;
}

/** A run has a pool for as long as it is running. */
interface Active {
  readonly project: string;
  run: Run;
  pool?: WorkerPool;
}

/** Summaries and storage take time from the sampling, so they follow it at this distance at least. */
const SHOWN_EVERY_MS = 2000;
const SHOWN_SHARE = 0.1;

let active: Active | undefined;

const textOf = memoize((analysis: Analysis) =>
  JSON.stringify(analysis, (_, value: unknown) =>
    value instanceof Int16Array ? value.join() : value,
  ),
);

export async function status(session: Session): Promise<Status | undefined> {
  const resolved = activeIn(session) && (await resolvedOf(session).catch(() => undefined));
  const { run, pool } = activeIn(session) ?? {};
  if (!run) return undefined;
  const [share, stage] = progressOf(run);
  const stem = stemOf(run.analysis.name);
  return {
    state: run.isDone ? 'done' : pool ? 'running' : 'paused',
    share,
    stage,
    samples: hasSamples(run)
      ? run.chains.reduce((total, { samples }) => total + samples.length, 0)
      : 0,
    seconds: run.seconds,
    isTimed: run.settings.seconds !== undefined,
    command: asCommand(['infer', `${stem}.conf`, '-o', stem], inferOptions, run.settings),
    stale: !resolved || textOf(resolved.analysis) !== textOf(run.analysis),
  };
}

/** The options of the project's analysis that only BEAST can run. */
export async function obstacles(session: Session): Promise<string[]> {
  return needsBeast((await resolvedOf(session)).analysis);
}

/** Replaces the project's run, and closes the open logs, which would be of another analysis. */
export async function start(session: Session, options: InferOptions): Promise<void> {
  const project = session.id as string;
  const run = newRun((await resolvedOf(session)).analysis, options);
  pause();
  active = { project, run };
  keepLogs(session, NO_LOGS);
  resume(session);
}

/** Takes up the run that an earlier visit stored. It stays paused. */
export async function restore(session: Session): Promise<void> {
  const { id: project } = session;
  if (project === undefined) return;
  const stored = activeIn(session) ? undefined : await load(project);
  if (session.id !== project) return;
  if (stored && !activeIn(session)) {
    pause();
    // Another version may have other moves, so it can show the samples but not go on.
    active = {
      project,
      run: { ...stored.run, isDone: stored.run.isDone || stored.version !== VERSION },
    };
  }
  const { run } = activeIn(session) ?? {};
  if (run && openLogs(session).logs.length === 0) show(session, run);
  else if (stored) session.refresh();
}

export function pause(_session?: Session): void {
  if (!active?.pool) return;
  active.pool.close();
  active.pool = undefined;
}

export function resume(session: Session): void {
  const current = activeIn(session);
  if (!current || current.pool || current.run.isDone) return;
  const threads = Math.min(current.run.chains.length, navigator.hardwareConcurrency);
  current.pool = browserPool(threads, 'task');
  session.refresh();
  void keepSampling(session, current, current.pool);
}

export async function discard(session: Session): Promise<void> {
  const current = activeIn(session);
  if (!current) return;
  pause();
  active = undefined;
  show(session, current.run, false);
  await (await database()).delete('cache', runKey(current.project));
}

export function file(session: Session, extension: 'log' | 'nex'): OutputFile {
  const { run } = activeIn(session) ?? {};
  if (!run || !hasSamples(run)) throw new UsageError('There are no samples yet.');
  const lines = extension === 'log' ? traceLines(run) : treeLines(run);
  return { name: `${stemOf(run.analysis.name)}.${extension}`, content: [...lines].join('') };
}

function activeIn(session: Session): Active | undefined {
  return active?.project === session.id ? active : undefined;
}

async function keepSampling(session: Session, current: Active, pool: WorkerPool): Promise<void> {
  let [due, isStored] = [0, true];
  const publish = async (): Promise<void> => {
    if (activeIn(session) !== current) return;
    const began = performance.now();
    const wasStored = isStored;
    isStored = await store(current);
    if (wasStored && !isStored)
      session.tell('The run could not be stored, and will not outlast a reload.');
    if (activeIn(session) === current) show(session, current.run);
    due = performance.now() + Math.max(SHOWN_EVERY_MS, (performance.now() - began) / SHOWN_SHARE);
  };
  try {
    while (!current.run.isDone && session.id === current.project) {
      const next = await advance(current.run, pool);
      if (current.pool !== pool) break;
      current.run = next;
      if (performance.now() > due && !next.isDone) await publish();
    }
  } catch (error) {
    // Pausing ends the workers, and with them the round in hand.
    if (current.pool === pool) session.tell(messageOf(error));
  }
  pool.close();
  if (current.pool === pool) current.pool = undefined;
  await publish();
}

/** Puts the run's logs in place of its earlier ones, beside any files that were added. */
function show(session: Session, run: Run, isWanted = true): void {
  const open = openLogs(session);
  const own = logsOf(run);
  const others = open.logs.filter((log) => !own.some(({ name }) => name === log.name));
  const shown = isWanted && hasSamples(run) ? own : [];
  try {
    keepLogs(session, { ...open, logs: [...shown, ...others] });
  } catch {
    // The open files are of another analysis. They stay, and the run is shown once they are closed.
    session.refresh();
  }
}

interface StoredRun {
  readonly version: string;
  readonly run: Run;
}

async function load(project: string): Promise<StoredRun | undefined> {
  const reading = database().then((opened) => opened.get('cache', runKey(project)));
  return (await reading.catch(() => undefined)) as StoredRun | undefined;
}

function store({ project, run }: Active): Promise<boolean> {
  return database()
    .then((opened) => opened.put('cache', { version: VERSION, run }, runKey(project)))
    .then(
      () => true,
      () => false,
    );
}
