import { UsageError } from '../../src/core/errors.ts';
import { atStep, withEdit, type Project } from '../../src/core/project/project.ts';
import type { Provenance, Result } from '../../src/core/project/result.ts';
import type { Task } from '../../src/core/run/context.ts';
import { VERSION } from '../../src/core/version.ts';
import type { Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { Jobs, type Job } from './jobs.ts';
import { Keeper, newProjectId, type Saving } from './keeper.ts';
import type { Stored } from './storage.ts';

/** What the page knows without asking. */
export interface SessionState {
  readonly project?: {
    readonly id: string;
    readonly name: string;
    readonly kind: Wordlist['kind'];
    readonly forms: number;
    readonly undo?: string;
    readonly redo?: string;
    readonly saving: Saving;
  };
  /** Rises whenever an answer to a query may have changed. */
  readonly revision: number;
  readonly jobs: readonly Job[];
}

export interface SessionListener {
  readonly onState: (state: SessionState) => void;
  readonly onMessage: (message: string) => void;
}

/** One sort of result, of which a project keeps the latest. */
export interface ResultKind<Value> {
  readonly name: string;
  /** A fingerprint of the data that the result depends on. When it changes, the result is stale. */
  readonly basis: (wordlist: Wordlist, options: Provenance['options']) => string;
  /** Too big to be worth storing: it lasts until the page is closed. */
  readonly transient?: boolean;
  /** Never set. It ties the kind to the type of its value, which must be plain data. */
  readonly value?: Value;
}

export type Current<Value> = Result<Value> & { readonly stale: boolean };

/** The page shows an edit once it is stored, or after this long if storage is slow. */
const PATIENCE_MS = 40;

/** The open project, in the worker that owns it. */
export class Session {
  readonly jobs = new Jobs(() => this.publish());
  revision = 0;
  /** Settles once the page has been told of the last change. */
  shown: Promise<void> = Promise.resolve();
  private opened?: { project: Project; keeper: Keeper };
  private transient: Record<string, Result<unknown>> = {};
  private catchingUp?: Promise<void>;
  private behind = false;
  private readonly tabs = new BroadcastChannel('etymon');
  private readonly listener: SessionListener;

  constructor(listener: SessionListener) {
    this.listener = listener;
    this.tabs.addEventListener('message', ({ data: id }) => {
      if (id !== this.opened?.keeper.id) return;
      this.behind = true;
      void this.caughtUp();
    });
  }

  /** Undefined while no project is open. */
  get id(): string | undefined {
    return this.opened?.keeper.id;
  }

  get project(): Project {
    return this.current.project;
  }

  get wordlist(): Wordlist {
    return this.project.wordlist;
  }

  private get current(): { project: Project; keeper: Keeper } {
    if (!this.opened) throw new UsageError('No project is open.');
    return this.opened;
  }

  /** Whether leaving the open project would lose work, because storage has failed. */
  get isOnlyInMemory(): boolean {
    return this.opened?.keeper.saving.state === 'failed' && this.project.steps.length > 0;
  }

  /** Replaces the open project, which stays in storage. `from` is given for one that came from there. */
  open(project: Project, from?: { id: string; stored: Stored }): void {
    if (this.isOnlyInMemory) {
      throw new UsageError(
        'The open project could not be stored. Download it and close it before you open another.',
      );
    }
    this.close();
    const keeper = new Keeper(from?.id ?? newProjectId(), from?.stored, this.tabs, {
      onSaving: () => this.publish(),
      onCopied: () =>
        this.tell(
          'Another tab changed this project at the same moment. Your version goes on as a separate project, and both are kept.',
        ),
    });
    this.opened = { project, keeper };
    this.refresh();
    this.update(project);
  }

  close(): void {
    this.jobs.cancelAll();
    this.opened = undefined;
    this.transient = {};
    this.revision++;
  }

  /** One named step of the undo history. Make `next` from `session.wordlist` with no `await` between. */
  edit(name: string, next: Wordlist, concept?: string): void {
    this.update(withEdit(this.project, next, { name, concept }));
  }

  goToStep(cursor: number): void {
    this.update(atStep(this.project, cursor));
  }

  /** Runs a task as a job with progress and cancel. Warnings go to the user, unless taken. */
  run<Input, Output>(
    label: string,
    task: Task<Input, Output>,
    input: Input,
    onWarning = (message: string): void => this.tell(message),
  ): Promise<Output> {
    return this.jobs.run(label, task, input, onWarning);
  }

  /** Runs a job and keeps its output, tied to the data as it was when the job began. */
  async analyse<Input, Value>(
    kind: ResultKind<Value>,
    job: { label: string; task: Task<Input, Value>; input: Input },
    { options, command }: Pick<Provenance, 'options' | 'command'>,
  ): Promise<Value> {
    const basis = kind.basis(this.wordlist, options);
    const warnings: string[] = [];
    const value = await this.run(job.label, job.task, job.input, (each) => warnings.push(each));
    this.keep(kind, value, { basis, options, command, warnings });
    return value;
  }

  /** Keeps a value that needed no job. By default it is tied to the data as it is now. */
  keep<Value>(kind: ResultKind<Value>, value: Value, how: Partial<Result<Value>> = {}): void {
    const { options = {}, command = '', warnings = [] } = how;
    const basis = how.basis ?? kind.basis(this.wordlist, options);
    const result = { value, basis, options, command, warnings, version: VERSION };
    if (kind.transient) {
      this.transient[kind.name] = result;
      this.refresh();
    } else {
      this.update({ ...this.project, results: { ...this.project.results, [kind.name]: result } });
    }
  }

  result<Value>(kind: ResultKind<Value>): Current<Value> | undefined {
    const results = kind.transient ? this.transient : this.project.results;
    const result = results[kind.name] as Result<Value> | undefined;
    if (!result) return undefined;
    const { wordlist } = this;
    return {
      ...result,
      // Only when asked, since after an edit it reads a whole column.
      get stale() {
        return result.basis !== kind.basis(wordlist, result.options);
      },
    };
  }

  /** Shows the user a passing message. */
  tell(message: string): void {
    this.listener.onMessage(message);
  }

  /** Has the page ask its queries again, after a change that the project does not record. */
  refresh(): void {
    this.revision++;
    this.publish();
  }

  /** Tries again to store what is not stored. */
  store(): Promise<void> {
    return this.current.keeper.store(this.project);
  }

  /** Settles once this tab holds what other tabs have stored. */
  async caughtUp(): Promise<void> {
    while (this.behind || this.catchingUp) {
      this.catchingUp ??= this.catchUp().finally(() => (this.catchingUp = undefined));
      await this.catchingUp;
    }
  }

  private async catchUp(): Promise<void> {
    this.behind = false;
    const { opened } = this;
    const project = await opened?.keeper.reload();
    if (!opened || !project) return;
    opened.project = project;
    this.refresh();
  }

  private update(project: Project): void {
    this.current.project = project;
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    this.shown = Promise.race([this.store(), patience]).then(() => this.refresh());
  }

  private publish(): void {
    const { opened, revision } = this;
    const project = opened && describe(opened.project, opened.keeper);
    this.listener.onState({ project, revision, jobs: this.jobs.list });
  }
}

function describe({ wordlist, steps, cursor }: Project, keeper: Keeper): SessionState['project'] {
  return {
    id: keeper.id,
    name: wordlist.name,
    kind: wordlist.kind,
    forms: wordlist.forms.size,
    undo: steps[cursor - 1]?.name,
    redo: steps[cursor]?.name,
    saving: keeper.saving,
  };
}

/** A result without its value, for the page to say how it was made and whether it still holds. */
export function provenanceOf(result: Current<unknown>): Provenance & { stale: boolean } {
  const { options, command, version, warnings, stale } = result;
  return { options, command, version, warnings, stale };
}
