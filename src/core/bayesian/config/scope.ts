import type { Priors } from './priors.ts';
import type { GroupFinder } from './languages.ts';
import type { Config } from './settings.ts';
import type { Reader } from './sources.ts';
import type { Taxonomy } from './taxonomy.ts';

/** What every part of an analysis is built from, once the languages are chosen. */
export interface Scope {
  readonly config: Config;
  readonly reader: Reader;
  readonly languages: readonly string[];
  readonly taxonomy: Taxonomy;
  readonly group: GroupFinder;
  readonly priors: Priors;
  /** The ID of a group, which no other group or language has. */
  readonly groupId: (name: string) => string;
}
