import type { ReactNode } from 'react';
import { Tabs } from '../components/Tabs.tsx';
import { DistancesTab } from '../distances/DistancesTab.tsx';
import { FamiliesTab } from '../distances/FamiliesTab.tsx';
import { project } from '../shell/project.ts';
import { useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { ComparisonTab } from './ComparisonTab.tsx';
import { GlottologTab } from './GlottologTab.tsx';
import { NetworkTab } from './NetworkTab.tsx';
import { useBusy } from './settings.ts';
import { TreeSettings } from './TreeSettings.tsx';
import { TreeTab } from './TreeTab.tsx';
import './trees.css';

export default function TreesScreen(): ReactNode {
  const { data: about } = useQuery(project.trees.about);
  const isBusy = useBusy();
  const hasWords = useWorkbench(({ project: open }) => open?.kind === 'words' && open.forms > 0);
  if (!about) return <div className="screen trees" aria-busy />;
  const tabs = [
    { id: 'tree', title: 'Tree', content: <TreeTab /> },
    ...(about.source ? [{ id: 'network', title: 'Network', content: <NetworkTab /> }] : []),
    ...(about.source ? [{ id: 'distances', title: 'Distances', content: <DistancesTab /> }] : []),
    ...(hasWords ? [{ id: 'families', title: 'Family pairs', content: <FamiliesTab /> }] : []),
    { id: 'comparison', title: 'Comparison', content: <ComparisonTab /> },
    { id: 'glottolog', title: 'Glottolog', content: <GlottologTab /> },
  ];
  return (
    <div className={`screen trees ${about.source ? 'with-sidebar' : ''}`} aria-busy={isBusy}>
      {about.source && (
        <TreeSettings hasWords={about.source === 'words'} languages={about.languages} />
      )}
      <Tabs place="trees/tab" label="Trees" tabs={tabs} />
    </div>
  );
}
