import type { ReactNode } from 'react';
import { Panel } from '../components/Panel.tsx';
import { downloadProject } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { FormatCard } from './FormatCard.tsx';
import './export.css';

const GROUPS = [
  { title: 'Keep and share', formats: ['tsv', 'xlsx'] },
  { title: 'Publish', formats: ['cldf', 'newick', 'phylip'] },
  { title: 'Analyse elsewhere', formats: ['nexus', 'beast'] },
] as const;

export default function ExportScreen(): ReactNode {
  const { data: offer, error, current } = useQuery(project.exporting.offer);
  return (
    <div className="screen export scroll" aria-busy={!current}>
      {error && <p className="notice danger">{error}</p>}
      <div className="export-groups">
        {GROUPS.map(({ title, formats }, at) => {
          const offered = formats.filter((format) => offer?.formats.includes(format));
          if (!offer || (at > 0 && offered.length === 0)) return null;
          return (
            <div key={title} className="stack" role="group" aria-label={title}>
              <p className="export-heading">{title}</p>
              {at === 0 && <ProjectCard />}
              {offered.map((format) => (
                <FormatCard key={format} format={format} offer={offer} />
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function ProjectCard(): ReactNode {
  const button = (
    <button
      className="primary"
      aria-label="Download project file"
      onClick={() => void downloadProject()}
    >
      Download
    </button>
  );
  return (
    <Panel title="Project file" actions={button}>
      <p>Everything here: the data, your judgements, the results and the undo history.</p>
      <p className="hint">Keep it as your backup. Drop it on Etymon, on any computer, to go on.</p>
    </Panel>
  );
}
