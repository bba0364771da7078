import type { ReactNode } from 'react';
import { EmptyState } from '../components/EmptyState.tsx';
import { NoCognates } from '../components/NoCognates.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { SimilaritiesTab } from '../distances/SimilaritiesTab.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { PairTab } from './PairTab.tsx';
import { PatternsTab } from './PatternsTab.tsx';
import './sounds.css';

export default function SoundsScreen(): ReactNode {
  const { data } = useQuery(project.sounds.scope);
  return (
    <div className="screen sounds-screen" aria-busy={!data}>
      <h1 className="visually-hidden">Sounds</h1>
      {data && <Views {...data} />}
    </div>
  );
}

function Views({
  languages,
  columns,
}: {
  languages: readonly string[];
  columns: readonly string[];
}): ReactNode {
  const hasWords = useWorkbench((state) => state.project?.kind === 'words');
  const [chosen, choose] = usePlace('sounds-column', '');
  if (!hasWords || languages.length < 2) {
    return (
      <EmptyState title="Nothing to compare">
        Sound correspondences need the words of two languages or more.
      </EmptyState>
    );
  }
  const cognates = columns.includes(chosen) ? chosen : columns[0];
  const columnChoice = columns.length > 1 && (
    <label className="row">
      Cognates
      <select value={cognates} onChange={({ target }) => choose(target.value)}>
        <option value={columns[0]}>Whole words ({columns[0]})</option>
        <option value={columns[1]}>Morphemes ({columns[1]})</option>
      </select>
    </label>
  );
  const shared = { languages, cognates, columnChoice };
  const lacking = columns.length === 0 && (
    <NoCognates>Sound correspondences are read from cognate sets.</NoCognates>
  );
  const tabs = [
    { id: 'pair', title: 'Two languages', content: lacking || <PairTab {...shared} /> },
    {
      id: 'patterns',
      title: 'Patterns across all',
      content: lacking || <PatternsTab {...shared} />,
    },
    { id: 'similarities', title: 'Similarities', content: <SimilaritiesTab /> },
  ];
  return <Tabs place="sounds-tab" label="Views of the sounds" tabs={tabs} />;
}
