import type { ReactNode } from 'react';
import { Panel } from '../components/Panel.tsx';
import { reopenPreview } from '../import/open.ts';
import { showScreen } from '../shell/navigation.ts';
import { setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';

const MOST_SHOWN = 4;

export function ProblemsPanel(): ReactNode {
  const { data: problems } = useQuery(project.data.problemSummary);
  const { data: origin } = useQuery(project.importing.origin);
  const show = (): void => {
    setPlace('data-tab', 'problems');
    showScreen('data');
  };
  return (
    <Panel title="What was read" className="reading">
      {origin && (
        <p className="origin small">
          {origin.name} was read as {origin.format}.{' '}
          {origin.isTable && (
            <button className="link" onClick={() => void reopenPreview()}>
              Check or change how
            </button>
          )}
        </p>
      )}
      {problems?.length === 0 && <p className="muted">No problems were found.</p>}
      {problems?.slice(0, MOST_SHOWN).map(({ message, level }) => (
        <p key={message} className={`problem ${level}`}>
          {message}
        </p>
      ))}
      {Boolean(problems?.length) && (
        <button className="link" onClick={show}>
          See all problems with their rows, and fix them
        </button>
      )}
    </Panel>
  );
}
