import type { DroppedFile } from '../../../workers/project/importing.ts';
import { openFiles } from '../import/open.ts';
import { showScreen } from './navigation.ts';
import { project } from './project.ts';
import { attempt } from './store.ts';

/** Takes whatever was dropped on the window or chosen on the start screen. */
export async function receive(files: DroppedFile[]): Promise<void> {
  if (files.length === 0) return;
  if (files.length > 1 || !/\.etymon$/i.test(files[0].name)) return openFiles(files);
  await attempt(project.projects.openFile(files[0].file).then(() => showScreen('overview')));
}
