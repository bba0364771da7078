import { useDeferredValue, useEffect, useMemo, type ReactNode } from 'react';
import { EmptyState } from '../components/EmptyState.tsx';
import { showScreen } from '../shell/navigation.ts';
import { usePlace } from '../shell/place.ts';
import { useWorkbench } from '../shell/store.ts';
import { ShownRevision } from '../shell/use-query.ts';
import './cognates.css';
import { ColumnBar } from './ColumnBar.tsx';
import { ConceptPanel } from './ConceptPanel.tsx';
import { DetectDialog } from './DetectDialog.tsx';
import { EmptiedSetsDialog } from './EmptiedSetsDialog.tsx';
import { EvidencePanel } from './EvidencePanel.tsx';
import { onKeyDown } from './keyboard.ts';
import { KeysDialog } from './KeysDialog.tsx';
import { ListsPanel } from './ListsPanel.tsx';
import {
  act,
  DEFAULT_SETTINGS,
  forgetView,
  sceneOf,
  useReview,
  type Spot,
} from './review-state.ts';
import { SearchDialog } from './SearchDialog.tsx';
import { TrailingScene } from './trailing-scene.ts';

export default function CognatesScreen(): ReactNode {
  const hasWords = useWorkbench(({ project }) => project?.kind === 'words' && project.forms > 0);
  if (hasWords) return <Review />;
  return (
    <div className="screen">
      <EmptyState
        title="There are no words to review"
        action={<button onClick={() => showScreen('start')}>Open a wordlist</button>}
      >
        Cognates are judged in a wordlist, and this project holds none.
      </EmptyState>
    </div>
  );
}

function Review(): ReactNode {
  const [spot] = usePlace<Spot>('review', {});
  const [settings, setSettings] = usePlace('review-settings', DEFAULT_SETTINGS);
  const { view, threshold, dialog } = useReview();
  useEffect(() => act(), [spot.concept, settings, threshold]);
  useEffect(
    () => useWorkbench.subscribe((now, before) => now.revision === before.revision || act()),
    [],
  );
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      forgetView();
    };
  }, []);

  const scene = useMemo(() => view && sceneOf(view, spot, settings), [view, spot, settings]);
  const trailing = useDeferredValue(scene) ?? scene;
  if (!scene) return null;
  const close = (): void => useReview.setState({ dialog: undefined });
  return (
    <div className="screen cognates">
      <ShownRevision value={trailing?.view.revision}>
        <ColumnBar settings={settings} onSettings={setSettings} />
        <div className="review fill">
          <TrailingScene value={trailing}>
            <ListsPanel />
            <ConceptPanel scene={scene} />
            <EvidencePanel />
          </TrailingScene>
        </div>
      </ShownRevision>
      {(dialog === 'search' || dialog === 'link') && (
        <SearchDialog scene={scene} links={dialog === 'link'} onClose={close} />
      )}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
      {dialog === 'detect' && (
        <DetectDialog scene={scene} onSettings={setSettings} onClose={close} />
      )}
      {dialog === 'emptied' && <EmptiedSetsDialog scene={scene} onClose={close} />}
    </div>
  );
}
