// BEAST puts names unquoted into trees, logs and lists, and knows taxa and all else by one set of IDs.
import { asciiWord, plainLabels, uniqueNames } from '../../formats/names.ts';
import type { TreePrior } from './analysis.ts';

const RESERVED = ['posterior', 'likelihood', 'prior'];

/** What the output calls each language. A name that is safe stays as it is. */
export function taxonLabels(
  languages: readonly string[],
  fallback: (name: string) => string,
): string[] {
  const isSafe = (name: string): boolean => /^[A-Z][\w-]*$/i.test(name) && !RESERVED.includes(name);
  const taken = languages.filter(isSafe);
  const unsafe = languages.filter((name) => !isSafe(name));
  const labels = plainLabels(unsafe, 'language', { fallback, taken }).reverse();
  return languages.map((name) => (isSafe(name) ? name : (labels.pop() as string)));
}

/** Gives each name a part of an ID that no other name gets, as near to the name as is safe. */
export function idMaker(kind: string, taken: readonly string[] = []): (name: string) => string {
  const unique = uniqueNames([...RESERVED, ...taken]);
  const ids = new Map<string, string>();
  return (name) => {
    if (!ids.has(name)) {
      const plain = name.replace(/[^\0-\x7f]+/g, asciiWord).replace(/[^\w()./+*!?~-]/g, '_');
      ids.set(name, unique(/[A-Z\d]/i.test(plain) ? plain : kind));
    }
    return ids.get(name) as string;
  };
}

/** The column of a parameter's prior density: `covarion_s_prior.s:M` for `covarion_s.s:M`. */
export function priorId(parameter: string): string {
  if (parameter.startsWith('birthRate.t:'))
    return parameter.replace('birthRate', 'YuleBirthRatePrior');
  return parameter.replace(/\.[cst]:|:/, '_prior$&');
}

/** The column of the tree's prior density. */
export function treePriorId(kind: TreePrior['kind']): string {
  return `${kind[0].toUpperCase()}${kind.slice(1)}Model.t:beastlingTree`;
}
