import { useState, type ReactNode } from 'react';
import type { Scope } from '../../../workers/project/protoforms.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { NoCognates } from '../components/NoCognates.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import '../sounds/sounds.css';
import { ChangesTab } from './ChangesTab.tsx';
import { ChartTab } from './ChartTab.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import './protoforms.css';
import { SetsTab } from './SetsTab.tsx';
import { SettingsDialog, TreeChoice, useSetup } from './Setup.tsx';

const TABS = [
  { id: 'sets', title: 'Protoforms', content: <SetsTab /> },
  { id: 'changes', title: 'Sound changes', content: <ChangesTab /> },
  { id: 'chart', title: 'IPA chart', content: <ChartTab /> },
];

export default function ProtoformsScreen(): ReactNode {
  const { data } = useQuery(project.protoforms.scope);
  return (
    <div className="screen protoforms" aria-busy={!data}>
      <h1 className="visually-hidden">Protoforms</h1>
      {data && <Views scope={data} />}
    </div>
  );
}

function Views({ scope }: { scope: Scope }): ReactNode {
  const setup = useSetup(scope);
  const [dialog, setDialog] = useState<'settings' | 'export'>();
  const close = (): void => setDialog(undefined);
  if (scope.languages < 2) {
    return (
      <EmptyState title="Nothing to reconstruct">
        Protoforms need the words of two languages or more.
      </EmptyState>
    );
  }
  if (scope.columns.length === 0) {
    return <NoCognates>Each protoform is reconstructed from a cognate set.</NoCognates>;
  }
  const start = (
    <button className="primary" disabled={setup.running} onClick={setup.run}>
      Reconstruct
    </button>
  );
  return (
    <>
      <div className="row">
        <TreeChoice scope={scope} setup={setup} />
        <button onClick={() => setDialog('settings')}>Settings…</button>
        {scope.provenance && (
          <>
            {start}
            <button className="push" onClick={() => setDialog('export')}>
              Export…
            </button>
          </>
        )}
      </div>
      {scope.provenance ? (
        <>
          <Tabs place="protoforms/tab" label="Views of the reconstruction" tabs={TABS} />
          <ResultNote provenance={scope.provenance} onRerun={setup.run} />
        </>
      ) : (
        <EmptyState
          title={setup.running ? 'Reconstructing…' : 'Protoforms and sound changes'}
          action={start}
        >
          Traces each cognate set up the tree to its ancestor, and learns the sound changes on every
          branch. Choose the tree that you trust most: its root matters.
        </EmptyState>
      )}
      {dialog === 'settings' && <SettingsDialog scope={scope} setup={setup} onClose={close} />}
      {dialog === 'export' && <ExportDialog onClose={close} />}
    </>
  );
}
