// The logs that are open. They can be far larger than a project, so they last for the visit only.
import type { Log } from '../../../src/core/bayesian/results/logs.ts';
import type { FactTable } from '../../../src/core/bayesian/results/rate-facts.ts';
import { Results } from '../../../src/core/bayesian/results/results.ts';
import { studyOf } from '../../../src/core/bayesian/results/runs.ts';
import type { TreeSample } from '../../../src/core/bayesian/results/sample.ts';
import { UsageError } from '../../../src/core/errors.ts';
import { asciiWord } from '../../../src/core/formats/names.ts';
import { memoize } from '../../../src/core/memoize.ts';
import { languagesOf } from '../../../src/core/wordlist/wordlist.ts';
import type { ResultKind, Session } from '../session.ts';

export interface OpenLogs {
  readonly logs: readonly Log[];
  /** The user's word on which runs ignored the data, by the name of the log. */
  readonly isPrior: Readonly<Record<string, boolean>>;
  /** What was noticed in reading each. */
  readonly remarks: Readonly<Record<string, readonly string[]>>;
}

export const NO_LOGS: OpenLogs = { logs: [], isPrior: {}, remarks: {} };

const LOGS: ResultKind<OpenLogs> = { name: 'run-logs', basis: () => '', transient: true };
export const FACT_TABLES: ResultKind<readonly FactTable[]> = {
  name: 'rate-facts',
  basis: () => '',
};

export function openLogs(session: Session): OpenLogs {
  return session.result(LOGS)?.value ?? NO_LOGS;
}

/** Refuses logs that do not belong together. Call it again whenever they have grown. */
export function keepLogs(session: Session, next: OpenLogs): void {
  studyOf(next.logs, next.isPrior);
  session.keep(LOGS, { ...next });
}

const latestOf = memoize<OpenLogs, { key?: string; results?: Results }>(() => ({}));

/** Tips have the names that the project gives their languages. */
export function resultsAt(session: Session, burnin: number): Results {
  const open = openLogs(session);
  const names = languagesOf(session.wordlist).labels;
  const latest = latestOf(open);
  const key = `${burnin} ${names.join('\t')}`;
  if (latest.key === key && latest.results) return latest.results;
  const logs = open.logs.map((log) =>
    log.kind === 'trees' ? { ...log, tips: asInProject(log.tips, names) } : log,
  );
  latest.results = new Results(studyOf(logs, open.isPrior), burnin);
  latest.key = key;
  return latest.results;
}

export function requireTrees({ trees }: Results): TreeSample {
  if (!trees) throw new UsageError('No file of trees is open.');
  return trees;
}

/** BEAST is given names in plain letters. One that fits two languages, or two tips, stays as it is. */
function asInProject(tips: readonly string[], names: readonly string[]): string[] {
  const plain = (name: string): string => asciiWord(name).replace(/[\W_]/g, '').toLowerCase();
  const [languages, labels] = [names, tips].map((each) => Map.groupBy(each, plain));
  return tips.map((tip) => {
    const fitting = (plain(tip) && languages.get(plain(tip))) || [];
    return fitting.length === 1 && labels.get(plain(tip))?.length === 1 ? fitting[0] : tip;
  });
}
