import type { CSSProperties, ReactNode } from 'react';
import type { Overview } from '../../../workers/project/overview.ts';
import { counted, grouped } from '../../core/wording.ts';
import { Panel } from '../components/Panel.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';

const MOST_SHOWN = 200;

/** Each language with a bar for its coverage, so that a sparse or misread one stands out. */
export function LanguagesPanel({ summary }: { summary: Overview }): ReactNode {
  const { data: languages = [] } = useQuery(project.overview.languages, MOST_SHOWN);
  const unshown = summary.languages - MOST_SHOWN;
  return (
    <Panel title="Coverage" className="fill">
      <dl className="language-counts">
        {languages.map(({ name, count }) => (
          <div
            key={name}
            style={{ '--share': `${(100 * count) / summary.concepts}%` } as CSSProperties}
          >
            <dt className="clip">{name}</dt>
            <dd className="number muted">{grouped(count)}</dd>
          </div>
        ))}
      </dl>
      {unshown > 0 && <p className="hint">and {counted(unshown, 'more language')}</p>}
    </Panel>
  );
}
