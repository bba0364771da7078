import { atStep, type Project } from '../../src/core/project/project.ts';
import { database, keysOf, type ProjectRecord } from './database.ts';

/** A project as storage is known to hold it. */
export interface Stored {
  readonly project: Project;
  readonly revision: number;
  /** The step at which the whole wordlist is stored. */
  readonly checkpoint: number;
}

/** Another tab has changed the project since this one read it. Nothing was written. */
export class Conflict extends Error {}

const STORES = ['projects', 'checkpoints', 'steps', 'results'] as const;

/** Opening replays the steps since the checkpoint, so they are kept few. */
const STEPS_PER_CHECKPOINT = 500;

export async function listProjects(): Promise<ProjectRecord[]> {
  const records = await (await database()).getAll('projects');
  return records.toSorted((one, other) => other.changedAt - one.changedAt);
}

export async function loadProject(id: string): Promise<Stored | undefined> {
  const reading = (await database()).transaction(STORES);
  const [record, checkpoint, steps, keys, values] = await Promise.all([
    reading.objectStore('projects').get(id),
    reading.objectStore('checkpoints').get(id),
    reading.objectStore('steps').getAll(keysOf(id)),
    reading.objectStore('results').getAllKeys(keysOf(id)),
    reading.objectStore('results').getAll(keysOf(id)),
  ]);
  if (!record || !checkpoint) return undefined;
  const results = Object.fromEntries(keys.map(([, kind], index) => [kind, values[index]]));
  return {
    project: atStep({ ...checkpoint, steps, results }, record.cursor),
    revision: record.revision,
    checkpoint: checkpoint.cursor,
  };
}

/**
 * Writes the wordlist and history where they differ from `known`, wholly or not at all. If another
 * tab has deleted the project, all of it is written anew.
 */
export async function storeHistory(id: string, project: Project, known?: Stored): Promise<Stored> {
  const { wordlist, steps, cursor } = project;
  if (known?.project.steps === steps && known.project.cursor === cursor) return known;
  const writing = (await database()).transaction(STORES, 'readwrite');
  // A failure is reported through the requests; this keeps it from being reported twice.
  writing.done.catch(() => undefined);
  const record = await writing.objectStore('projects').get(id);
  if (record && record.revision !== known?.revision) throw new Conflict();
  const base = record && known;

  let shared = 0;
  while (shared < steps.length && base?.project.steps[shared] === steps[shared]) shared++;
  const keepsCheckpoint =
    base && base.checkpoint <= shared && Math.abs(cursor - base.checkpoint) < STEPS_PER_CHECKPOINT;
  const revision = (record?.revision ?? 0) + 1;
  const { name, forms } = wordlist;
  const requests: Promise<unknown>[] = [];
  try {
    if (!keepsCheckpoint) {
      requests.push(writing.objectStore('checkpoints').put({ wordlist, cursor }, id));
    }
    requests.push(writing.objectStore('steps').delete(keysOf(id, shared)));
    for (let index = shared; index < steps.length; index++) {
      requests.push(writing.objectStore('steps').put(steps[index], [id, index]));
    }
    const changed = { id, name, forms: forms.size, changedAt: Date.now(), cursor, revision };
    requests.push(writing.objectStore('projects').put(changed));
  } catch (error) {
    // A request that is refused outright would otherwise leave the earlier ones to commit.
    writing.abort();
    await Promise.allSettled(requests);
    throw error;
  }
  await Promise.all([...requests, writing.done]);
  return {
    project: { ...project, results: base?.project.results ?? {} },
    revision,
    checkpoint: keepsCheckpoint ? base.checkpoint : cursor,
  };
}

/** Apart from the history, so that a result too big to store cannot cost the user an edit. */
export async function storeResults(id: string, project: Project, known: Stored): Promise<Stored> {
  const { results } = project;
  const kinds = Object.keys({ ...known.project.results, ...results });
  for (const kind of kinds.filter((each) => results[each] !== known.project.results[each])) {
    const opened = await database();
    if (results[kind]) await opened.put('results', results[kind], [id, kind]);
    else await opened.delete('results', [id, kind]);
  }
  return { ...known, project: { ...known.project, results } };
}

/** Under this key the cache holds the file that a project was read from. */
export function sourceKey(id: string): string {
  return `source/${id}`;
}

/** And under this one, the project's run of the sampler. */
export function runKey(id: string): string {
  return `run/${id}`;
}

export async function deleteProject(id: string): Promise<void> {
  const writing = (await database()).transaction([...STORES, 'cache'] as const, 'readwrite');
  await Promise.all([
    writing.objectStore('projects').delete(id),
    writing.objectStore('checkpoints').delete(id),
    writing.objectStore('steps').delete(keysOf(id)),
    writing.objectStore('results').delete(keysOf(id)),
    writing.objectStore('cache').delete(sourceKey(id)),
    writing.objectStore('cache').delete(runKey(id)),
    writing.done,
  ]);
}
