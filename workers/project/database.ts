import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Step } from '../../src/core/project/project.ts';
import type { Result } from '../../src/core/project/result.ts';
import type { Wordlist } from '../../src/core/wordlist/wordlist.ts';

/** What the list of recent projects shows, and where a project's history stands. */
export interface ProjectRecord {
  readonly id: string;
  readonly name: string;
  readonly forms: number;
  readonly changedAt: number;
  readonly cursor: number;
  /** Counts the writes, so that a tab can tell that another has been there since. */
  readonly revision: number;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  /** The wordlist as it was at some step. Edits store only their steps. */
  checkpoints: { key: string; value: { wordlist: Wordlist; cursor: number } };
  steps: { key: [project: string, index: number]; value: Step };
  results: { key: [project: string, kind: string]; value: Result<unknown> };
  /** Catalogues that all projects share, such as Glottolog. */
  cache: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** Raise it, and migrate in `upgrade`, when anything stored changes its shape. */
const DATABASE_VERSION = 1;

let opened: Promise<Database> | undefined;

/** Rejects if the browser denies storage. The next call tries again. */
export async function database(): Promise<Database> {
  const forget = (): void => (opened = undefined);
  opened ??= openDB<Schema>('etymon', DATABASE_VERSION, {
    upgrade(created) {
      created.createObjectStore('projects', { keyPath: 'id' });
      for (const name of ['checkpoints', 'steps', 'results', 'cache'] as const) {
        created.createObjectStore(name);
      }
    },
    // A newer version in another tab, or the user clearing the site's data, must not be held up.
    blocking(_current, _next, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** The keys of one project's steps or results, from `first` on. An array sorts after both kinds. */
export function keysOf(id: string, first = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, []]);
}
