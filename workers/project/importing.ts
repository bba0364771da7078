// What was dropped waits here, read, until the page says where it goes.
import { DataError, UsageError, withPlace } from '../../src/core/errors.ts';
import type { InputFile } from '../../src/core/formats/files.ts';
import inspectTask from '../../src/core/formats/inspect.task.ts';
import type { Content, Excerpt, Inspection } from '../../src/core/formats/inspect.task.ts';
import type { Layout } from '../../src/core/formats/tables/layout.ts';
import type { ReadOptions } from '../../src/core/formats/tables/options.ts';
import { stemOf, UNCERTAIN } from '../../src/core/formats/tables/sheet.ts';
import { newProject } from '../../src/core/project/project.ts';
import type { MergeOptions } from '../../src/core/wordlist/merge.ts';
import { additionTo } from './importing/addition.ts';
import { inputFiles, type DroppedFile } from './importing/files.ts';
import {
  keepOrigin,
  keepProblems,
  sourceOf,
  withoutFlags,
  type Source,
} from './importing/origin.ts';
import { sampleOf, type Sample } from './importing/sample.ts';
import type { Session } from './session.ts';

export type { DroppedFile };
export { origin } from './importing/origin.ts';

/** What the page shows of files that wait. */
export interface Found {
  readonly name: string;
  readonly options: ReadOptions;
  readonly kind?: Content['kind'];
  readonly fault?: string;
  /** Guesses that a person has to confirm. */
  readonly doubts: readonly string[];
  readonly notes: readonly string[];
  readonly layout?: Layout;
  readonly excerpt?: Excerpt;
  readonly sample?: Sample;
}

const READING = 'Reading';

let waiting: (Source & Inspection) | undefined;

/** Reads files as a job. It fails only if no correction could help. */
export async function read(session: Session, dropped: DroppedFile[]): Promise<Found> {
  const source = { files: await inputFiles(dropped), options: {} };
  const inspection = await session.run(READING, inspectTask, source);
  if (inspection.fault && !inspection.excerpt) throw new DataError(withoutFlags(inspection.fault));
  return found((waiting = { ...source, ...inspection }));
}

/** Reads the waiting files with other options. */
export function correct(session: Session, options: ReadOptions): Promise<Found> {
  return inspect(session, { files: requireWaiting().files, options });
}

/** Reads the file that the open project came from, as it was read then. */
export async function readAgain(session: Session): Promise<Found> {
  const source = await sourceOf(session);
  if (!source) throw new UsageError('The file is not kept in this browser. Drop it here again.');
  return inspect(session, source);
}

export function dismiss(session: Session): void {
  for (const { id, label } of session.jobs.list) if (label === READING) session.jobs.cancel(id);
  waiting = undefined;
}

/** Makes a new project of what waits. A profile goes to the open one. */
export async function open(session: Session): Promise<void> {
  const { content, files, options } = requireWaiting();
  if (content?.kind === 'wordlist') {
    session.open(newProject(content.wordlist));
    keepOrigin(session, nameOf(files), content, { files, options });
  } else if (content?.kind === 'profile') {
    if (!session.id || session.wordlist.kind !== 'words') {
      throw new UsageError(
        'This is an orthography profile. Open its wordlist, then drop it again.',
      );
    }
    const { keepProfile } = await import('./data/profile.ts');
    keepProfile(session, content.profile);
  } else if (content) {
    const { openWithoutWords } = await import('./tree-sources.ts');
    openWithoutWords(session, stemOf(nameOf(files)), content);
    for (const { message, place } of content.problems) session.tell(withPlace(message, place));
  }
  waiting = undefined;
}

/** What adding it to the open project would do; nothing if it has no place there. */
export function addition(session: Session, options: MergeOptions): readonly string[] | undefined {
  return waiting && additionTo(session, waiting, options)?.notes;
}

/** Adds what waits to the open project, as one step of its history. Gives its number of trees before. */
export function add(session: Session, options: MergeOptions): number {
  const { files } = requireWaiting();
  const added = additionTo(session, requireWaiting(), options);
  if (!added) throw new UsageError('This cannot be added to the open project.');
  const trees = session.wordlist.trees.length;
  const step = `Added ${nameOf(files)}`;
  session.edit(step, added.wordlist);
  keepProblems(session, added.problems);
  session.tell(`${step}. ${added.notes[0]}`);
  waiting = undefined;
  return trees;
}

async function inspect(session: Session, source: Source): Promise<Found> {
  return found((waiting = { ...source, ...(await session.run(READING, inspectTask, source)) }));
}

function requireWaiting(): Source & Inspection {
  if (!waiting) throw new UsageError('No file is waiting. Drop it here again.');
  return waiting;
}

function found({ files, options, content, fault, excerpt }: Source & Inspection): Found {
  const list = content?.kind === 'wordlist' ? content : undefined;
  const { doubts = [], notes = [] } = Object.groupBy(content?.problems ?? [], ({ kind }) =>
    kind === UNCERTAIN ? 'doubts' : 'notes',
  );
  return {
    name: nameOf(files),
    options,
    kind: content?.kind,
    fault: fault && withoutFlags(fault),
    doubts: doubts.map(({ message }) => withoutFlags(message)),
    notes: notes.map(({ message, place }) =>
      withPlace(withoutFlags(message), files.length > 1 ? place : { ...place, file: undefined }),
    ),
    layout: list?.layout,
    excerpt,
    sample: list && sampleOf(list),
  };
}

/** That of the file, else of the folder. */
function nameOf(files: readonly InputFile[]): string {
  const [folder, inside] = files[0].name.split('/');
  if (files.length === 1) return files[0].name;
  return inside === undefined ? `${files.length} files` : folder;
}
