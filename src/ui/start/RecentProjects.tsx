import type { ReactNode } from 'react';
import type { ProjectRecord } from '../../../workers/project/database.ts';
import { counted } from '../../core/wording.ts';
import { Panel } from '../components/Panel.tsx';
import { addressOf } from '../shell/navigation.ts';
import { forgetPlaces } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';

export function RecentProjects(): ReactNode {
  const { data: records = [] } = useQuery(project.projects.recent);
  if (records.length === 0) return null;
  return (
    <Panel title="Projects in this browser" flush>
      <table className="plain recent">
        <tbody>
          {records.map((record) => (
            <tr key={record.id}>
              <td>
                <a href={addressOf(record.id, 'overview')}>{record.name}</a>
              </td>
              <td className="muted number">{counted(record.forms, 'form')}</td>
              <td className="muted number">{counted(record.cursor, 'edit')}</td>
              <td className="muted number">
                {new Date(record.changedAt).toLocaleString([], {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </td>
              <td className="number">
                <button
                  className="quiet"
                  aria-label={`Delete ${record.name}`}
                  onClick={() => remove(record)}
                >
                  Delete
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function remove({ id, name, cursor }: ProjectRecord): void {
  const question = `Delete “${name}”, with its ${counted(cursor, 'edit')}, from this browser? This cannot be undone.`;
  if (confirm(question)) void attempt(project.projects.remove(id).then(() => forgetPlaces(id)));
}
