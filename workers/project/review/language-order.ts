import { factsOf, languagesOf } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';
import { leafOrder } from '../trees.ts';

export type LanguageOrder = 'tree' | 'subgroup' | 'name' | 'file';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** Each language's rank. Without a tree, `tree` goes by subgroup. */
export function languageRanks(session: Session, order: LanguageOrder): Map<string, number> {
  const { wordlist } = session;
  const { labels } = languagesOf(wordlist);
  const [family, subgroup] = ['FAMILY', 'SUBGROUP'].map((column) =>
    factsOf(wordlist.languages, column),
  );
  const bySubgroup = (one: string, other: string): number =>
    byName(family(one), family(other)) || byName(subgroup(one), subgroup(other));
  const sorted = {
    tree: () => [...(leafOrder(session) ?? []), ...labels.toSorted(bySubgroup)],
    subgroup: () => labels.toSorted(bySubgroup),
    name: () => labels.toSorted(byName),
    file: () => labels,
  }[order]();
  return new Map(Array.from(new Set(sorted), (language, rank) => [language, rank]));
}
