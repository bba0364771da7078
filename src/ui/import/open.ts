import { create } from 'zustand';
import type { DroppedFile, Found } from '../../../workers/project/importing.ts';
import type { MergeOptions } from '../../core/wordlist/merge.ts';
import { claim } from '../shell/claims.ts';
import { showScreen } from '../shell/navigation.ts';
import { fetchData } from '../shell/network.ts';
import { setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, tell, useWorkbench } from '../shell/store.ts';

/** Files that were read, and about which the user has to be asked. */
export interface Question {
  readonly id: number;
  readonly found: Found;
  /** `beside` is a drop on an open project; `again` is that project's own file. */
  readonly occasion: 'first' | 'beside' | 'again';
}

interface Importing {
  readonly question?: Question;
  readonly download?: { readonly address: string; readonly cancel: () => void };
}

export const useImporting = create<Importing>(() => ({}));

let asked = 0;

/** Takes whatever was dropped on the window or chosen on the start screen. */
export async function openFiles(files: DroppedFile[]): Promise<void> {
  if (files.length > 0) await attempt(route(files));
}

export async function openUrl(address: string): Promise<void> {
  useImporting.getState().download?.cancel();
  const stopping = new AbortController();
  const download = { address, cancel: () => stopping.abort() };
  useImporting.setState({ download });
  const files = await attempt(fetchData(address, stopping.signal));
  if (useImporting.getState().download === download) useImporting.setState({ download: undefined });
  if (files) await openFiles(files);
}

export function openPasted(cells: string): Promise<void> {
  const name = 'Pasted cells';
  return openFiles([{ name, file: new File([cells], name) }]);
}

/** Shows how the open project's file was read. */
export async function reopenPreview(): Promise<void> {
  const found = await attempt(project.importing.readAgain());
  if (found) ask(found, 'again');
}

export async function openFound({ kind }: Found, occasion: Question['occasion']): Promise<void> {
  const left = useWorkbench.getState().project?.name;
  await project.importing.open();
  useImporting.setState({ question: undefined });
  if (kind === 'profile') {
    setPlace('data-tab', 'profile');
    return showScreen('data');
  }
  if (occasion !== 'first') tell(`The project ${left} is kept, and is listed on the start screen.`);
  showScreen(kind === 'wordlist' ? 'overview' : 'trees');
  if (kind === 'distances') await project.trees.build();
}

export async function addFound({ kind }: Found, options: MergeOptions): Promise<void> {
  const earlierTrees = await project.importing.add(options);
  useImporting.setState({ question: undefined });
  if (kind !== 'trees') return;
  setPlace('trees/tab', 'tree');
  setPlace('trees/shown', `given/${earlierTrees}`);
  showScreen('trees');
}

export function dismissQuestion(): void {
  useImporting.setState({ question: undefined });
  void project.importing.dismiss();
}

async function route(files: DroppedFile[]): Promise<void> {
  dismissQuestion();
  if (await claim(files)) return;
  const found = await project.importing.read(files);
  const { project: open, screen } = useWorkbench.getState();
  const occasion = open && screen !== 'start' ? 'beside' : 'first';
  const isClear = !found.fault && found.doubts.length === 0;
  if (found.kind === 'profile' || (isClear && occasion === 'first'))
    await openFound(found, occasion);
  else ask(found, occasion);
}

function ask(found: Found, occasion: Question['occasion']): void {
  useImporting.setState({ question: { id: ++asked, found, occasion } });
}
