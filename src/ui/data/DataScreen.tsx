import type { ReactNode } from 'react';
import { Tabs } from '../components/Tabs.tsx';
import { useWorkbench } from '../shell/store.ts';
import { ConcepticonTab } from './ConcepticonTab.tsx';
import { CoverageTab } from './CoverageTab.tsx';
import './data.css';
import { InventoryTab } from './InventoryTab.tsx';
import { MapTab } from './MapTab.tsx';
import { ProblemsTab } from './ProblemsTab.tsx';
import { ProfileTab } from './ProfileTab.tsx';
import { RememberedSheet } from './Sheet.tsx';

export default function DataScreen(): ReactNode {
  const hasWords = useWorkbench((state) => state.project?.kind === 'words');
  const tabs = [
    {
      id: 'forms',
      title: hasWords ? 'Forms' : 'Values',
      content: <RememberedSheet sheet="form" />,
    },
    { id: 'languages', title: 'Languages', content: <RememberedSheet sheet="language" /> },
    {
      id: 'concepts',
      title: hasWords ? 'Concepts' : 'Features',
      content: <RememberedSheet sheet="concept" />,
    },
    { id: 'coverage', title: 'Coverage', content: <CoverageTab /> },
    hasWords && { id: 'inventory', title: 'Inventories', content: <InventoryTab /> },
    { id: 'map', title: 'Map', content: <MapTab /> },
    { id: 'problems', title: 'Problems', content: <ProblemsTab /> },
    hasWords && { id: 'profile', title: 'Orthography', content: <ProfileTab /> },
    hasWords && { id: 'concepticon', title: 'Concepticon', content: <ConcepticonTab /> },
  ];
  return (
    <div className="screen">
      <h1 className="visually-hidden">Data</h1>
      <Tabs place="data-tab" label="Views of the data" tabs={tabs.filter((tab) => tab !== false)} />
    </div>
  );
}
