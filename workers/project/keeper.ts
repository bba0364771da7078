import { messageOf } from '../../src/core/errors.ts';
import type { Project } from '../../src/core/project/project.ts';
import { Conflict, loadProject, storeHistory, storeResults, type Stored } from './storage.ts';

export type Saving = { state: 'saved' | 'saving' } | { state: 'failed'; cause: string };

export interface KeeperEvents {
  readonly onSaving: () => void;
  /** Two tabs changed the project at the same moment, and this one's version has a new ID. */
  readonly onCopied: () => void;
}

export function newProjectId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Keeps one open project in the browser's storage, and in step with other tabs. */
export class Keeper {
  saving: Saving = { state: 'saved' };
  private latest?: Project;
  private writing?: Promise<void>;
  id: string;
  private stored: Stored | undefined;
  private readonly tabs: BroadcastChannel;
  private readonly events: KeeperEvents;

  constructor(
    id: string,
    stored: Stored | undefined,
    tabs: BroadcastChannel,
    events: KeeperEvents,
  ) {
    this.id = id;
    this.stored = stored;
    this.tabs = tabs;
    this.events = events;
  }

  /** Never rejects. After a failure, the next call writes all that is missing. */
  store(project: Project): Promise<void> {
    this.latest = project;
    if (this.saving.state === 'saved') this.saving = { state: 'saving' };
    return (this.writing ??= this.drain());
  }

  /** The project as another tab left it, unless this one has changes that are not stored. */
  async reload(): Promise<Project | undefined> {
    await this.writing;
    const known = this.stored;
    const stored = await loadProject(this.id).catch(() => undefined);
    if (!stored || this.saving.state !== 'saved' || known !== this.stored) return undefined;
    this.stored = stored;
    return stored.project;
  }

  private async drain(): Promise<void> {
    let outcome: Saving = { state: 'saved' };
    for (let project = this.latest; project; project = this.latest) {
      this.latest = undefined;
      outcome = await this.write(project).then(
        (): Saving => ({ state: 'saved' }),
        (error: unknown): Saving => ({ state: 'failed', cause: causeOf(error) }),
      );
    }
    this.saving = outcome;
    this.writing = undefined;
    this.events.onSaving();
  }

  private async write(project: Project): Promise<void> {
    const known = this.stored;
    try {
      this.stored = await storeHistory(this.id, project, known);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      this.id = newProjectId();
      this.stored = undefined;
      this.events.onCopied();
      return this.write(project);
    }
    if (this.stored !== known) this.tabs.postMessage(this.id);
    this.stored = await storeResults(this.id, project, this.stored);
  }
}

function causeOf(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'The browser’s storage is full.'
    : `The browser refuses to store it (${messageOf(error)}).`;
}
