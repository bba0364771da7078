import type { Log } from '../../../src/core/bayesian/results/logs.ts';
import {
  summaryOptions,
  type SummarySettings,
} from '../../../src/core/bayesian/results/options.ts';
import readLogTask from '../../../src/core/bayesian/results/read-log.task.ts';
import { hasTrees, isSamplerOutput } from '../../../src/core/bayesian/results/read.ts';
import { bytesOf, thinTo } from '../../../src/core/bayesian/results/rows.ts';
import { priorsAmong, studyOf, withLog } from '../../../src/core/bayesian/results/runs.ts';
import type { Verdict } from '../../../src/core/bayesian/results/verdict.ts';
import { stemOf } from '../../../src/core/formats/tables/sheet.ts';
import { asCommand, parseOptions } from '../../../src/core/run/options.ts';
import { listed } from '../../../src/core/wording.ts';
import type { DroppedFile } from '../importing/files.ts';
import type { Session } from '../session.ts';
import { languageNames, openWithoutWords } from '../tree-sources.ts';
import { keepLogs, NO_LOGS, openLogs, resultsAt } from './kept.ts';
import { keepTrees } from './trees.ts';

export interface OpenFile {
  readonly name: string;
  readonly kind: Log['kind'];
  readonly samples: number;
  readonly isPrior: boolean;
  readonly remarks: readonly string[];
}

/** Which views have something to show. */
export interface Contents {
  readonly files: readonly OpenFile[];
  readonly traces: boolean;
  readonly trees: boolean;
  /** One tree in this many is kept. */
  readonly thin: number;
}

/** For all trees together. Their summary can take twice as much again. */
const TREE_BYTES = 200e6;
/** The first tree comes after the list of languages, and the header after a copy of the model. */
const SNIFFED_BYTES = 2e6;
const MANY_TREES_BYTES = 20e6;
const SNIFFED = /\.(?:log|p|t|tre(?:es?)?|nex(?:us)?|nwk|txt)$/i;
const PACKED = /\.(?:log|p|t|trees|nex)\.gz$/i;

/** The files that only a sampler would have written, and other trees that go with them or are many. */
export async function samplerFiles(_: Session, files: DroppedFile[]): Promise<DroppedFile[]> {
  const [sure, trees] = [new Set<DroppedFile>(), new Set<DroppedFile>()];
  for (const each of files) {
    const start = SNIFFED.test(each.name) ? await each.file.slice(0, SNIFFED_BYTES).text() : '';
    if (hasTrees(start)) trees.add(each);
    const isLarge = trees.has(each) && each.file.size > MANY_TREES_BYTES;
    if (isLarge || PACKED.test(each.name) || isSamplerOutput(start)) sure.add(each);
  }
  const stems = new Set(sure.values().map(({ name }) => stemOf(name)));
  return files.filter(
    (each) => sure.has(each) || (trees.has(each) && stems.has(stemOf(each.name))),
  );
}

/**
 * Adds the logs among the files to those that are open, or with `anew` opens a project for them.
 * If one is refused, nothing changes.
 */
export async function open(session: Session, dropped: DroppedFile[], anew = false): Promise<void> {
  const recognised = await samplerFiles(session, dropped);
  const isOther = ({ name }: DroppedFile): boolean => /\.(?:xml|state|conf|csv|mcmc)$/i.test(name);
  const files = recognised.length > 0 ? recognised : dropped;
  const before = anew ? NO_LOGS : openLogs(session);
  const read = await readAll(session, files, strideOf(before.logs));
  const { isPrior, ...earlier } = anew ? NO_LOGS : openLogs(session);
  let { logs, remarks } = earlier;
  for (const { log, said } of read) {
    const { logs: all, twin } = withLog(logs, log);
    const { name } = twin ?? all[all.length - 1];
    if (twin && twin.name !== log.name) session.tell(`${log.name} is the same run as ${name}.`);
    if (!twin || log.rows.seen >= twin.rows.seen) remarks = { ...remarks, [name]: said };
    logs = all;
  }
  studyOf(logs, isPrior);
  fitInMemory(logs);
  if (anew) openWithoutWords(session, stemOf(files[0].name), {});
  keepLogs(session, { logs, isPrior, remarks });
  // A project that is only results knows its languages from this tree, and outlasts the visit by it.
  if (languageNames(session).length === 0 && contents(session).trees)
    keepTrees(session, parseOptions(summaryOptions), false);
  const passed = dropped.filter((each) => !files.includes(each) && !isOther(each));
  if (passed.length > 0)
    session.tell(
      `Not a sampler's output, and left out: ${listed(passed.map(({ name }) => name))}.`,
    );
}

export function close(session: Session, name?: string): void {
  const now = openLogs(session);
  const logs = now.logs.filter((log) => name !== undefined && log.name !== name);
  const isPrior = Object.entries(now.isPrior).filter(([key]) =>
    logs.some((log) => log.name === key),
  );
  keepLogs(session, { ...now, logs, isPrior: Object.fromEntries(isPrior) });
}

export function markPrior(session: Session, name: string, isPrior: boolean): void {
  const now = openLogs(session);
  keepLogs(session, { ...now, isPrior: { ...now.isPrior, [name]: isPrior } });
}

export function contents(session: Session): Contents {
  const { logs, isPrior, remarks } = openLogs(session);
  const priors = priorsAmong(logs, isPrior);
  const { traces, trees } = studyOf(logs, isPrior).posterior;
  return {
    files: logs.map((log) => ({
      name: log.name,
      kind: log.kind,
      samples: log.rows.seen,
      isPrior: priors.includes(log),
      remarks: remarks[log.name] ?? [],
    })),
    traces: traces.length > 0,
    trees: trees.length > 0,
    thin: strideOf(logs),
  };
}

export function verdict(session: Session, burnin: number): Verdict {
  return resultsAt(session, burnin).verdict();
}

export function command(session: Session, settings: Partial<SummarySettings>): string {
  const { files, thin } = contents(session);
  const words = files.flatMap(({ name, isPrior }) => (isPrior ? ['--prior', name] : name));
  return asCommand(
    ['summarize', ...words, ...(thin > 1 ? ['--thin', `${thin}`] : [])],
    summaryOptions,
    settings,
  );
}

async function readAll(
  session: Session,
  files: readonly DroppedFile[],
  thin: number,
): Promise<{ log: Log; said: string[] }[]> {
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  const read = [];
  for (const { name, file } of files) {
    const said: string[] = [];
    const mostBytes = TREE_BYTES * Math.max(file.size / total, 1 / files.length);
    const job = { name, file, keep: { thin, mostBytes } };
    const log = await session.run(`Reading ${name}`, readLogTask, job, (remark) =>
      said.push(remark.replace(`${name}: `, '')),
    );
    read.push({ log, said });
  }
  return read;
}

function strideOf(logs: readonly Log[]): number {
  return Math.max(1, ...logs.map(({ rows }) => rows.stride));
}

/** All runs are thinned alike, so that each keeps its weight. */
function fitInMemory(logs: readonly Log[]): void {
  const samples = logs.filter(({ kind }) => kind === 'trees').map(({ rows }) => rows);
  for (let stride = strideOf(logs); ; stride *= 2) {
    for (const rows of samples) thinTo(rows, stride);
    const bytes = samples.reduce((sum, rows) => sum + bytesOf(rows), 0);
    if (bytes <= TREE_BYTES || samples.every(({ count }) => count === 1)) return;
  }
}
