// How the project's data was read.
import type { InputFile } from '../../../src/core/formats/files.ts';
import type { WordlistReading } from '../../../src/core/formats/reading.ts';
import type { ReadOptions } from '../../../src/core/formats/tables/options.ts';
import type { Problem } from '../../../src/core/wordlist/problem.ts';
import { database } from '../database.ts';
import type { ResultKind, Session } from '../session.ts';
import { sourceKey } from '../storage.ts';

export interface Source {
  readonly files: readonly InputFile[];
  readonly options: ReadOptions;
}

interface Origin {
  readonly name: string;
  readonly format: string;
  /** Whether there was a layout to recognise, and so to correct. */
  readonly isTable: boolean;
}

/** The problems of a file, with the step of the history that brought it in. */
interface Met {
  readonly cursor: number;
  readonly step?: string;
  readonly problems: readonly Problem[];
}

const ORIGIN: ResultKind<Origin> = { name: 'origin', basis: () => '' };
const MET: ResultKind<readonly Met[]> = { name: 'reading-problems', basis: () => '' };
const SOURCE: ResultKind<Source> = { name: 'source', basis: () => '', transient: true };

/** A larger file is kept only for this visit, to leave the storage to the user's work. */
const MOST_STORED_BYTES = 10_000_000;

export function keepOrigin(
  session: Session,
  name: string,
  { format, layout, problems }: WordlistReading,
  source: Source,
): void {
  session.keep(ORIGIN, { name, format, isTable: layout !== undefined });
  keepProblems(session, problems);
  if (!layout) return;
  session.keep(SOURCE, source);
  if (source.files.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_STORED_BYTES) return;
  // Not among the results: a project file is passed on, and a workbook's other sheets may be private.
  const key = sourceKey(session.id as string);
  void session.shown
    .then(database)
    .then((opened) => opened.put('cache', source, key))
    .catch(() => undefined);
}

export function keepProblems(session: Session, problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const { cursor, steps } = session.project;
  const earlier = (session.result(MET)?.value ?? []).filter((each) => each.cursor < cursor);
  const plain = problems.map((each) => ({ ...each, message: withoutFlags(each.message) }));
  session.keep(MET, [...earlier, { cursor, step: steps[cursor - 1]?.name, problems: plain }]);
}

/** Those of the first file, and of each added one that has not been undone. */
export function readingProblems(session: Session): Problem[] {
  const { cursor, steps } = session.project;
  return (session.result(MET)?.value ?? [])
    .filter((each) => each.cursor <= cursor && steps[each.cursor - 1]?.name === each.step)
    .flatMap(({ problems }) => problems);
}

export function origin(session: Session): Origin | undefined {
  return session.result(ORIGIN)?.value;
}

export async function sourceOf(session: Session): Promise<Source | undefined> {
  const stored = (): Promise<unknown> =>
    database()
      .then((opened) => opened.get('cache', sourceKey(session.id as string)))
      .catch(() => undefined);
  return session.result(SOURCE)?.value ?? ((await stored()) as Source | undefined);
}

/** The reader's messages name the flags that would help, for which the page has controls. */
export function withoutFlags(message: string): string {
  return message.replace(/ \(--[a-z, -]+\)/g, '');
}
