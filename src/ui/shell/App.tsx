import { Suspense, useEffect, type ReactNode } from 'react';
import { EmptyState } from '../components/EmptyState.tsx';
import { Importer } from '../import/Importer.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { downloadProject } from './download.ts';
import { DropAnywhere } from './DropAnywhere.tsx';
import { travel } from './history.ts';
import { isTyping } from './keys.ts';
import { News } from './News.tsx';
import { ScreenBoundary } from './ScreenBoundary.tsx';
import { SCREENS } from './screens.ts';
import './shell.css';
import { StorageWarning } from './StorageWarning.tsx';
import { useWorkbench } from './store.ts';
import { TopBar } from './TopBar.tsx';

export function App(): ReactNode {
  const id = useWorkbench((state) => state.project?.id);
  const name = useWorkbench((state) => state.project?.name);
  const screen = useWorkbench((state) => state.screen);
  const opening = useWorkbench((state) => state.opening);
  useEffect(listenEverywhere, []);
  useEffect(() => {
    document.title = name ? `${name} · Etymon` : 'Etymon';
  }, [name]);

  const View = id && screen !== 'start' ? SCREENS[screen].View : StartScreen;
  return (
    <div className="workbench">
      <TopBar />
      <StorageWarning />
      <main className="fill">
        <ScreenBoundary key={`${id}/${screen}`}>
          <Suspense>{opening ? <EmptyState title="Opening the project…" /> : <View />}</Suspense>
        </ScreenBoundary>
      </main>
      <Importer />
      <News />
      <DropAnywhere />
    </div>
  );
}

function listenEverywhere(): () => void {
  const listening = new AbortController();
  window.addEventListener('keydown', onShortcut, { signal: listening.signal });
  window.addEventListener('beforeunload', holdIfUnsaved, { signal: listening.signal });
  return () => listening.abort();
}

function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || !useWorkbench.getState().project) return;
  const key = event.key.toLowerCase();
  const isHistory = (key === 'z' || key === 'y') && !isTyping(event);
  if (!isHistory && key !== 's') return;
  event.preventDefault();
  if (isHistory) travel(key === 'z' && !event.shiftKey ? -1 : 1);
  else void downloadProject();
}

function holdIfUnsaved(event: BeforeUnloadEvent): void {
  const { project } = useWorkbench.getState();
  if (project?.undo !== undefined && project.saving.state !== 'saved') event.preventDefault();
}
