import type { ReactNode } from 'react';
import type { Job } from '../../../workers/project/jobs.ts';
import { project } from './project.ts';
import { dismiss, useWorkbench } from './store.ts';

/** Running jobs and messages, in a corner of every screen. */
export function News(): ReactNode {
  const jobs = useWorkbench((state) => state.jobs);
  const messages = useWorkbench((state) => state.messages);
  return (
    <aside className="news" aria-label="Jobs and messages">
      {messages.map(({ id, text, isError }) => (
        <div key={id} className={isError ? 'notice danger' : 'notice passing'}>
          <span role={isError ? 'alert' : 'status'}>{text}</span>
          {isError && <button onClick={() => dismiss(id)}>Dismiss</button>}
        </div>
      ))}
      {jobs.map((job) => (
        <RunningJob key={job.id} job={job} />
      ))}
    </aside>
  );
}

function RunningJob({ job: { id, label, stage, share, secondsLeft } }: { job: Job }): ReactNode {
  const detail = [stage, secondsLeft !== undefined && timeLeft(secondsLeft)].filter(Boolean);
  return (
    <div className="job">
      <strong className="clip">{label}</strong>
      <button onClick={() => void project.projects.cancel(id)}>Cancel</button>
      <progress aria-label={label} value={share > 0 ? share : undefined} />
      <span className="hint clip">{detail.join(' · ') || 'Starting'}</span>
    </div>
  );
}

function timeLeft(seconds: number): string {
  return seconds < 90
    ? `about ${Math.ceil(seconds)} s left`
    : `about ${Math.round(seconds / 60)} min left`;
}
