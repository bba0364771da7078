import { useState, type ReactNode } from 'react';
import type { ProblemKey } from '../../../workers/project/data/problems.ts';
import { counted } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { ScopedSheet } from './Sheet.tsx';

const MOST_LISTED = 200;

export function ProblemsTab(): ReactNode {
  const { data: problems, error } = useQuery(project.data.problemSummary);
  const [chosen, choose] = useState<string>();
  if (!problems) return <EmptyState title={error ?? 'Looking for problems…'} />;
  if (problems.length === 0) {
    return (
      <EmptyState title="No problems found">
        Sounds, spelling, duplicates, names, coverage, judgements and alignments were checked.
      </EmptyState>
    );
  }
  const shown =
    problems.find((each) => keyOf(each) === chosen) ??
    problems.find(({ count }) => count > 0) ??
    problems[0];
  const table = (): (string | number)[][] => [
    ['Kind', 'Level', 'Forms', 'Message'],
    ...problems.map(({ kind, level, count, message }) => [kind, level, count, message]),
  ];
  return (
    <div className="data-split fill">
      <Panel
        title={counted(problems.length, 'problem')}
        flush
        actions={<CsvDownload name="problems" rows={table} />}
      >
        <ul className="data-list">
          {problems.slice(0, MOST_LISTED).map((problem) => (
            <li key={keyOf(problem)} aria-current={problem === shown}>
              <p>
                <span className={`badge ${problem.level}`}>
                  {problem.reading !== undefined ? 'when read' : problem.level}
                </span>{' '}
                {problem.message}
              </p>
              <div className="row">
                {problem.count > 0 && (
                  <button className="link" onClick={() => choose(keyOf(problem))}>
                    Show {counted(problem.count, 'row')}
                  </button>
                )}
                {problem.fix && (
                  <button
                    className="push"
                    onClick={() => void attempt(project.data.fix(problem.kind))}
                  >
                    {problem.fix}
                  </button>
                )}
              </div>
            </li>
          ))}
          {problems.length > MOST_LISTED && <li className="muted">The CSV file lists them all.</li>}
        </ul>
      </Panel>
      <div className="stack">
        <ScopedSheet
          key={keyOf(shown)}
          sheet="form"
          problem={{ kind: shown.kind, about: shown.about, reading: shown.reading }}
        />
      </div>
    </div>
  );
}

function keyOf({ kind, about, reading }: ProblemKey): string {
  return `${kind}/${about}/${reading}`;
}
