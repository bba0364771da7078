import type { ReactNode } from 'react';
import { counted } from '../../core/wording.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { focusGrid } from './keyboard.ts';
import { useReview, type Settings } from './review-state.ts';

const ORDERS = { tree: 'tree', subgroup: 'subgroup', name: 'name', file: 'order of the file' };

interface ColumnBarProps {
  readonly settings: Settings;
  readonly onSettings: (settings: Settings) => void;
}

/** Which column is reviewed, what it is compared with, and detection. */
export function ColumnBar({ settings, onSettings }: ColumnBarProps): ReactNode {
  const { data: columns } = useQuery(project.review.columns, settings);
  const change = (changed: Partial<Settings>): void => {
    useReview.setState({ threshold: undefined });
    onSettings({ ...settings, ...changed });
    focusGrid();
  };
  const review = async (name: string): Promise<void> => {
    const partial = await attempt(project.review.reviewColumn(name));
    if (partial !== undefined) change({ partial, against: undefined });
  };
  return (
    <div className="row column-bar">
      <label title="The column that you edit here, and that trees and exports use">
        Reviewing{' '}
        <select value={columns?.reviewed} onChange={({ target }) => void review(target.value)}>
          {columns?.all.map(({ name, partial }) => (
            <option key={name} value={name}>
              {name} ({partial ? 'morphemes' : 'whole words'})
            </option>
          ))}
        </select>
      </label>
      <label title="A colleague’s column, or the program’s. It is never changed here">
        beside{' '}
        <select
          value={columns?.against ?? ''}
          onChange={({ target }) => change({ against: target.value })}
        >
          <option value="">no other column</option>
          {columns?.comparable.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Languages by{' '}
        <select
          value={settings.order}
          onChange={({ target }) => change({ order: target.value as Settings['order'] })}
        >
          {Object.entries(ORDERS).map(([order, title]) => (
            <option key={order} value={order}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <div className="row push">
        {columns?.stale && (
          <span className="badge warning">Words have changed since detection</span>
        )}
        {Boolean(columns?.emptied) && (
          <button className="quiet" onClick={() => useReview.setState({ dialog: 'emptied' })}>
            {counted(columns?.emptied ?? 0, 'emptied set')}
          </button>
        )}
        <button className="quiet" onClick={() => useReview.setState({ dialog: 'search' })}>
          Search <kbd>/</kbd>
        </button>
        <button className="quiet" onClick={() => useReview.setState({ dialog: 'keys' })}>
          Keys <kbd>?</kbd>
        </button>
        <button onClick={() => useReview.setState({ dialog: 'detect' })}>Detect cognates…</button>
      </div>
    </div>
  );
}
