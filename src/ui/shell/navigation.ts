import { setPlace } from './place.ts';
import { project } from './project.ts';
import { attempt, useWorkbench, type ScreenName } from './store.ts';

const ADDRESS =
  /^#\/(\w+)\/(overview|data|cognates|sounds|trees|bayesian|traits|protoforms|export)$/;

export function showScreen(screen: ScreenName): void {
  useWorkbench.setState({ screen });
}

/** Opens the Cognates screen at a concept, with the cursor on a form if its ID is given. */
export function showConcept(concept: string, form?: string): void {
  setPlace('review', { concept, cursor: form });
  showScreen('cognates');
}

export function addressOf(projectId: string | undefined, screen: ScreenName): string {
  return projectId && screen !== 'start' ? `#/${projectId}/${screen}` : '#/';
}

/** Keeps the address and the page in step, so that reload, Back and bookmarks work. */
export function followAddress(): void {
  window.addEventListener('hashchange', () => void visitAddress());
  void visitAddress();
  useWorkbench.subscribe((now, before) => {
    const address = addressOf(now.project?.id, now.screen);
    const moved = address !== addressOf(before.project?.id, before.screen) || before.opening;
    if (now.opening || !moved || address === location.hash) return;
    history[now.screen === before.screen ? 'replaceState' : 'pushState'](null, '', address);
  });
}

async function visitAddress(): Promise<void> {
  const [, id, screen = 'start'] = ADDRESS.exec(location.hash) ?? [];
  if (id && id !== useWorkbench.getState().project?.id) {
    useWorkbench.setState({ opening: true });
    const opened = await attempt(project.projects.reopen(id).then(() => shown(id)));
    useWorkbench.setState({ opening: false, screen: opened ? (screen as ScreenName) : 'start' });
  } else {
    showScreen(screen as ScreenName);
  }
}

/** The worker's news of a project can arrive after the answer to the call that opened it. */
function shown(id: string): Promise<true> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (useWorkbench.getState().project?.id !== id) return;
      stop();
      resolve(true);
    };
    const stop = useWorkbench.subscribe(check);
    check();
  });
}
