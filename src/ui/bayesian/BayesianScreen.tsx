import type { ReactNode } from 'react';
import { Tabs } from '../components/Tabs.tsx';
import { AnalysisTab } from './AnalysisTab.tsx';
import './bayesian.css';
import { ResultsTab } from './results/ResultsTab.tsx';
import { RunBar } from './RunBar.tsx';

export default function BayesianScreen(): ReactNode {
  const tabs = [
    { id: 'analysis', title: 'Analysis', content: <AnalysisTab /> },
    { id: 'results', title: 'Results', content: <ResultsTab /> },
  ];
  return (
    <div className="screen bayesian">
      <RunBar />
      <Tabs place="bayesian/tab" label="Bayesian" tabs={tabs} />
    </div>
  );
}
