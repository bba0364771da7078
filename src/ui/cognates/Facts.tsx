import type { ReactNode } from 'react';

/** Cells under their columns' names. */
export function Facts({ facts }: { facts: Readonly<Record<string, string>> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(([name, text]) => (
        <div key={name}>
          <dt className="hint clip" title={name}>
            {name.toLowerCase().replaceAll('_', ' ')}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
