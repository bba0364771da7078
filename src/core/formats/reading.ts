import type { DistanceMatrix } from '../distances/matrix.ts';
import type { Tree } from '../trees/tree.ts';
import type { Problem } from '../wordlist/problem.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { Profile } from './profile.ts';
import type { Layout } from './tables/layout.ts';

export interface WordlistReading {
  readonly kind: 'wordlist';
  readonly wordlist: Wordlist;
  readonly problems: readonly Problem[];
  /** Such as `CLDF`, or `a table with languages in columns`. */
  readonly format: string;
  /** Only for a table whose layout had to be recognised. */
  readonly layout?: Layout;
}

export type Reading =
  | WordlistReading
  | ({ readonly problems: readonly Problem[] } & (
      | { readonly kind: 'trees'; readonly trees: readonly Tree[] }
      | { readonly kind: 'distances'; readonly matrix: DistanceMatrix }
      | { readonly kind: 'profile'; readonly profile: Profile }
    ));
