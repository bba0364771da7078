import type { ReactNode } from 'react';
import type { TreeId } from '../../../workers/project/trees.ts';

interface TreeSelectProps {
  readonly label: string;
  readonly trees: readonly { id: TreeId; title: string }[];
  readonly value: TreeId;
  readonly onChange: (id: TreeId) => void;
}

export function TreeSelect({ label, trees, value, onChange }: TreeSelectProps): ReactNode {
  return (
    <label className="row">
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value as TreeId)}>
        {trees.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
