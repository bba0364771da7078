import type { DroppedFile } from '../../../workers/project/importing.ts';
import { showScreen } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { fetchFile } from '../shell/network.ts';
import { attempt } from '../shell/store.ts';

export async function openFiles(files: DroppedFile[]): Promise<void> {
  await attempt(project.importing.open(files).then(() => showScreen('overview')));
}

export async function openUrl(address: string): Promise<void> {
  const file = await attempt(fetchFile(address));
  if (file) await openFiles([file]);
}

export function openPasted(cells: string): Promise<void> {
  const name = 'Pasted cells';
  return openFiles([{ name, file: new File([cells], name) }]);
}
