// Sorts out which logs are runs of one analysis, which are its side files, and which are of the prior.
import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Log, TraceLog, TreeLog } from './logs.ts';
import { columnOf, rowAt } from './rows.ts';

/** Each list has one log for each run. */
export interface Runs {
  readonly traces: readonly TraceLog[];
  readonly trees: readonly TreeLog[];
  /** The same trees again with other notes, as in `NAME_geography.nex`. */
  readonly noted: readonly (readonly TreeLog[])[];
  /** The states at named clades, from `NAME_reconstructed.log`. */
  readonly states: readonly TraceLog[];
}

export interface Study {
  readonly posterior: Runs;
  /** From runs that ignored the data. */
  readonly prior: Runs;
}

const EXTENSION = /(?:\.(?:log|p|t|trees?|nex(?:us)?|nwk|txt|tsv|csv))?(?:\.gz)?$/i;
const COPY = / \(\d+\)(?=(?:\.\w+)*$)/;
const SIDE = /_(?:geography|reconstructed|pure)$/;
const LIKELIHOOD = /^(?:likelihood|LnL)$/i;

/** Refuses runs that do not belong together. `isPrior` overrules what the logs suggest, by name. */
export function studyOf(logs: readonly Log[], isPrior: Record<string, boolean> = {}): Study {
  const priors = new Set(priorsAmong(logs, isPrior));
  const [posterior, prior] = [false, true].map((wanted) =>
    runsOf(
      logs.filter((log) => priors.has(log) === wanted),
      logs,
    ),
  );
  const [first, ...others] = [...posterior.trees, ...posterior.noted.flat(), ...prior.trees];
  for (const other of others) checkTrees(first, other);
  return { posterior, prior };
}

/** With nothing to set them beside, runs of the prior are summarised as any others. */
export function priorsAmong(logs: readonly Log[], isPrior: Record<string, boolean> = {}): Log[] {
  const traces = new Map(
    logs.flatMap((log) => {
      const { run, side } = partsOf(log, logs);
      return log.kind === 'trace' && side === '' ? [[run, log] as const] : [];
    }),
  );
  const priors = logs.filter((log) => {
    if (Object.hasOwn(isPrior, log.name)) return isPrior[log.name];
    const { run, side } = partsOf(log, logs);
    const trace = log.kind === 'trace' && side === '' ? log : traces.get(run);
    const said = trace && Object.hasOwn(isPrior, trace.name) ? isPrior[trace.name] : undefined;
    return said ?? (trace && ignoresData(trace)) ?? /[_.-]prior$/i.test(run);
  });
  return priors.length < logs.length ? priors : [];
}

/**
 * Adds a log, unless it is a run that is there already, of which the longer copy stays. Counted
 * twice, a run would seem to agree with itself.
 */
export function withLog(logs: readonly Log[], log: Log): { logs: Log[]; twin?: Log } {
  const all = [...logs, log];
  const { side } = partsOf(log, all);
  const twin = logs.find((each) => partsOf(each, all).side === side && isSameRun(each, log));
  if (twin) {
    const longer = log.rows.seen > twin.rows.seen ? { ...log, name: twin.name } : twin;
    return { logs: logs.with(logs.indexOf(twin), longer), twin };
  }
  let { name } = log;
  for (let copy = 2; logs.some((each) => each.name === name); copy++)
    name = `${log.name} (${copy})`;
  return { logs: [...logs, { ...log, name }] };
}

function isSameRun(one: Log, other: Log): boolean {
  const stride = Math.max(one.rows.stride, other.rows.stride);
  const shared = Math.ceil(Math.min(one.rows.seen, other.rows.seen) / stride);
  const [names, others] = [one, other].map((log) =>
    String(log.kind === 'trace' ? log.columns : log.tips),
  );
  if (names !== others || one.rows.width !== other.rows.width) return false;
  for (let index = shared - 1; index >= 0; index--) {
    const [row, twin] = [one, other].map(({ rows }) => rowAt(rows, (index * stride) / rows.stride));
    if (!row.every((value, at) => Object.is(value, twin[at]))) return false;
  }
  // Runs may well begin from one state.
  return shared > 1;
}

function runsOf(logs: readonly Log[], all: readonly Log[]): Runs {
  const bySide = <Kind extends Log>(kind: Kind['kind']): Map<string, Kind[]> =>
    Map.groupBy(
      logs.filter((log): log is Kind => log.kind === kind),
      (log) => partsOf(log, all).side,
    );
  const [tables, samples] = [bySide<TraceLog>('trace'), bySide<TreeLog>('trees')];
  const states = tables.get('_reconstructed') ?? [];
  const traces = [...tables.values()].filter((each) => each !== states).flat();
  for (const [first, ...others] of [traces, states])
    for (const other of others) checkSame('columns', first, first.columns, other, other.columns);
  const trees = samples.get('') ?? samples.values().next().value ?? [];
  return { traces, trees, noted: [...samples.values()].filter((each) => each !== trees), states };
}

function stemOf({ name }: Log): string {
  return name.replace(COPY, '').replace(EXTENSION, '');
}

/** `ie_geography.nex` is the side `_geography` of the run `ie`. */
function partsOf(log: Log, all: readonly Log[]): { run: string; side: string } {
  const stem = stemOf(log);
  const isClockOf = (run: string): boolean =>
    log.kind === 'trees' &&
    stem.startsWith(`${run}_`) &&
    /._rates$/.test(stem.slice(run.length + 1));
  const run = SIDE.test(stem) ? stem.replace(SIDE, '') : (all.map(stemOf).find(isClockOf) ?? stem);
  return { run: run + (COPY.exec(log.name)?.[0] ?? ''), side: stem.slice(run.length) };
}

/** Undefined if the likelihood was not logged. */
function ignoresData({ columns, rows }: TraceLog): boolean | undefined {
  const column = columns.findIndex((name) => LIKELIHOOD.test(name));
  if (column < 0) return undefined;
  // The first line has the likelihood of the starting state even then.
  return columnOf(rows, column + 1, Math.min(1, rows.count - 1)).every((value) => !value);
}

function checkTrees(first: TreeLog, other: TreeLog): void {
  checkSame('languages', first, first.tips, other, other.tips);
  const describe = ({ outgroup, tips, hasLengths }: TreeLog): string =>
    `${outgroup === undefined ? 'rooted trees' : `unrooted trees that list ${tips[outgroup]} first`} ${hasLengths ? 'with' : 'without'} branch lengths`;
  if (describe(first) === describe(other)) return;
  throw new DataError(
    `These are not runs of one analysis: ${first.name} has ${describe(first)}, and ${other.name} has ${describe(other)}.`,
  );
}

function checkSame(
  what: string,
  one: Log,
  names: readonly string[],
  other: Log,
  otherNames: readonly string[],
): void {
  const only = (log: Log, own: readonly string[], rest: readonly string[]): string[] => {
    const extra = [...new Set(own).difference(new Set(rest))];
    return extra.length > 0 ? [`Only ${log.name} has ${listed(extra)}.`] : [];
  };
  const differences = [...only(one, names, otherNames), ...only(other, otherNames, names)];
  if (differences.length === 0) return;
  throw new DataError(
    `${one.name} and ${other.name} have different ${what}, so they are not runs of one analysis. ${differences.join(' ')}`,
  );
}
