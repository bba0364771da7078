import type { Wordlist } from '../wordlist/wordlist.ts';
import { AFTER, applyPatch, BEFORE, diff, type Patch } from './patch.ts';
import type { Result } from './result.ts';

/** A wordlist with its undo history and the results worked out from it. Plain and immutable. */
export interface Project {
  readonly wordlist: Wordlist;
  readonly steps: readonly Step[];
  /** How many of the steps are applied. The rest can be redone. */
  readonly cursor: number;
  readonly results: Readonly<Record<string, Result<unknown>>>;
}

export interface Step {
  /** What the user did, as in "Merged 12 into 7". */
  readonly name: string;
  /** The concept that it was about, for the page to return to. */
  readonly concept?: string;
  readonly patch: Patch;
}

export function newProject(wordlist: Wordlist): Project {
  return { wordlist, steps: [], cursor: 0, results: {} };
}

/** Records the way from the present wordlist to `next` as one step, unless they are the same. */
export function withEdit(project: Project, next: Wordlist, about: Omit<Step, 'patch'>): Project {
  const patch = diff(project.wordlist, next);
  if (!patch) return project;
  const steps = [...project.steps.slice(0, project.cursor), { ...about, patch }];
  return { ...project, wordlist: next, steps, cursor: steps.length };
}

/** Undoes or redoes steps until `target` of them are applied. */
export function atStep(project: Project, target: number): Project {
  const { steps } = project;
  const goal = Math.max(0, Math.min(steps.length, target));
  let { wordlist, cursor } = project;
  while (cursor < goal) wordlist = applyPatch(wordlist, steps[cursor++].patch, AFTER);
  while (cursor > goal) wordlist = applyPatch(wordlist, steps[--cursor].patch, BEFORE);
  return cursor === project.cursor ? project : { ...project, wordlist, cursor };
}
