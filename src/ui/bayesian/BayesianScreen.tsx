import type { ReactNode } from 'react';
import { Tabs } from '../components/Tabs.tsx';
import { AnalysisTab } from './AnalysisTab.tsx';
import './bayesian.css';

export default function BayesianScreen(): ReactNode {
  const tabs = [{ id: 'analysis', title: 'Analysis', content: <AnalysisTab /> }];
  return (
    <div className="screen bayesian">
      <Tabs place="bayesian/tab" label="Bayesian" tabs={tabs} />
    </div>
  );
}
