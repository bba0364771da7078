import { DataError } from '../../src/core/errors.ts';
import type { OutputFile } from '../../src/core/formats/files.ts';
import type { Step } from '../../src/core/project/project.ts';
import type { ProjectRecord } from './database.ts';
import type { Session } from './session.ts';
import { deleteProject, listProjects, loadProject } from './storage.ts';

/** None where the browser denies storage; opening a file then brings the warning. */
export function recent(): Promise<ProjectRecord[]> {
  return listProjects().catch(() => []);
}

export async function reopen(session: Session, id: string): Promise<void> {
  const stored = await loadProject(id);
  if (!stored) throw new DataError('That project is not stored in this browser.');
  session.open(stored.project, { id, stored });
}

export function close(session: Session): void {
  session.close();
  session.refresh();
}

export async function remove(session: Session, id: string): Promise<void> {
  if (session.id === id) session.close();
  await deleteProject(id);
  session.refresh();
}

export function rename(session: Session, name: string): void {
  session.edit(`Renamed the project to ${name}`, { ...session.wordlist, name });
}

export function storeAgain(session: Session): Promise<void> {
  return session.store();
}

export async function openFile(session: Session, file: File): Promise<void> {
  const { readProjectFile } = await import('../../src/core/project/project-file.ts');
  const bytes = new Uint8Array(await file.arrayBuffer());
  session.open(readProjectFile({ name: file.name, bytes }));
}

/** Made from memory, so it works whatever the state of storage. */
export async function file(session: Session): Promise<OutputFile> {
  const { writeProjectFile } = await import('../../src/core/project/project-file.ts');
  return { name: `${session.wordlist.name}.etymon`, content: writeProjectFile(session.project) };
}

export function history({ project }: Session): { names: string[]; cursor: number } {
  return { names: project.steps.map(({ name }) => name), cursor: project.cursor };
}

/** Undoes (negative) or redoes that many steps, and gives the last of them. */
export function travel(session: Session, count: number): Omit<Step, 'patch'> | undefined {
  const { steps, cursor } = session.project;
  const step = steps[count < 0 ? cursor + count : cursor + count - 1];
  session.goToStep(cursor + count);
  return step && { name: step.name, concept: step.concept };
}

export function cancel(session: Session, job: number): void {
  session.jobs.cancel(job);
}

/** For options that name a column. */
export function columns({ wordlist }: Session): string[] {
  return wordlist.forms.columns.map(({ name }) => name);
}
