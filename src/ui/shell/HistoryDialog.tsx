import type { ReactNode } from 'react';
import { Dialog } from '../components/Dialog.tsx';
import { travel } from './history.ts';
import { project } from './project.ts';
import { useQuery } from './use-query.ts';

/** Steps shown on each side of the present. Going to the last one shown brings more. */
const REACH = 200;

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: { names, cursor } = { names: [], cursor: 0 } } = useQuery(project.projects.history);
  const states = ['Opened the data', ...names]
    .map((name, index) => ({ name, distance: index - cursor }))
    .filter(({ distance }) => Math.abs(distance) <= REACH);
  return (
    <Dialog title="History" onClose={onClose}>
      <p className="hint">Click a step to return to it. Later steps stay until your next edit.</p>
      <ol className="history" reversed start={cursor + (states.at(-1)?.distance ?? 0)}>
        {states.toReversed().map(({ name, distance }) => (
          <li key={cursor + distance} className={distance > 0 ? 'undone' : undefined}>
            <button
              className="link"
              aria-current={distance === 0 ? 'step' : undefined}
              onClick={() => distance !== 0 && travel(distance)}
            >
              {name}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
