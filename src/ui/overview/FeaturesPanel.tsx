import type { ReactNode } from 'react';
import type { Overview } from '../../../workers/project/overview.ts';
import { counted, grouped } from '../../core/wording.ts';
import { Panel } from '../components/Panel.tsx';
import { showScreen } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';

const MOST_FEATURES = 250;
const MOST_VALUES = 8;

export function FeaturesPanel({ summary }: { summary: Overview }): ReactNode {
  const { data: features = [] } = useQuery(project.overview.features, MOST_FEATURES);
  const unshown = summary.concepts - MOST_FEATURES;
  return (
    <Panel
      title="Features"
      className="features"
      actions={<button onClick={() => showScreen('traits')}>Do two evolve together?</button>}
    >
      <table className="plain">
        <thead>
          <tr>
            <th>Feature</th>
            <th>Values, and how many languages have each</th>
          </tr>
        </thead>
        <tbody>
          {features.map(({ name, values }) => (
            <tr key={name}>
              <td>{name}</td>
              <td>
                {values.slice(0, MOST_VALUES).map(([value, count]) => (
                  <span key={value} className="badge">
                    {value} <strong>{grouped(count)}</strong>
                  </span>
                ))}
                {values.length > MOST_VALUES && `and ${values.length - MOST_VALUES} more`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {unshown > 0 && <p className="hint">and {counted(unshown, 'more feature')}</p>}
    </Panel>
  );
}
