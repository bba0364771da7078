import { DataError, type Place } from '../../errors.ts';
import { downwards } from '../../trees/tree.ts';
import { listed } from '../../wording.ts';

/** Languages that something requires to be a clade. */
export interface Group {
  /** For messages: "the calibration of Germanic". */
  readonly title: string;
  readonly place?: Place;
  readonly languages: readonly number[];
}

/** A node of a tree that may have polytomies. A language has no children. */
export interface Nest<Member extends Group = Group> {
  readonly languages: readonly number[];
  /** All the groups with just these languages. */
  readonly groups: Member[];
  children: Nest<Member>[];
}

/** The least resolved tree in which every group is a clade. Groups that overlap are refused. */
export function nest<Member extends Group>(
  names: readonly string[],
  groups: readonly Member[],
): Nest<Member> {
  const root: Nest<Member> = { languages: [...names.keys()], groups: [], children: [] };
  const homes = names.map(() => root);
  const tips = names.map((_, at): Nest<Member> => ({ languages: [at], groups: [], children: [] }));
  // Larger groups come first, so each must lie wholly in the smallest that holds any of it.
  for (const group of groups.toSorted((a, b) => b.languages.length - a.languages.length)) {
    const { languages } = group;
    const home = homes[languages[0]];
    if (languages.some((language) => homes[language] !== home)) {
      const around = languages.map((language) => homes[language]);
      const rival = around.reduce((a, b) => (b.languages.length < a.languages.length ? b : a));
      throw overlap(group, rival.groups[0], names);
    }
    if (languages.length === 1) tips[languages[0]].groups.push(group);
    else if (languages.length === home.languages.length) home.groups.push(group);
    else {
      const node = { languages, groups: [group], children: [] };
      home.children.push(node);
      for (const language of languages) homes[language] = node;
    }
  }
  tips.forEach((tip, language) => homes[language].children.push(tip));
  return root;
}

/** Every node, each after all of its descendants. */
export function upwards<Node extends { children: Node[] }>(root: Node): Node[] {
  return downwards(root).reverse();
}

function overlap(one: Group, other: Group, names: readonly string[]): DataError {
  const [inOne, inOther] = [new Set(one.languages), new Set(other.languages)];
  const named = (languages: readonly number[], among: Set<number>, is: boolean): string =>
    listed(languages.filter((each) => among.has(each) === is).map((each) => names[each]));
  return new DataError(
    `No tree can have both ${one.title} and ${other.title}. Both hold ${named(one.languages, inOther, true)}, ` +
      `but only the first holds ${named(one.languages, inOther, false)}, and only the second ${named(other.languages, inOne, false)}.`,
    one.place ?? other.place,
  );
}
